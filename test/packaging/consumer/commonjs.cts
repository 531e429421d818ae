import express from 'express'
import { rateLimit } from 'slidegate/express'

express().use(rateLimit({ limit: 100, window: '1m' }))
