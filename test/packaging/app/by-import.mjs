import express from 'express'
import { rateLimit } from 'slidegate/express'
import printStatuses from './print-statuses.cjs'

printStatuses(express().use(rateLimit({ limit: 2, window: '1h' })))
