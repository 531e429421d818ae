const express = require('express')
const { rateLimit } = require('slidegate/express')
const printStatuses = require('./print-statuses.cjs')

printStatuses(express().use(rateLimit({ limit: 2, window: '1h' })))
