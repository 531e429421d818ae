// The middleware file, which Next.js 15 calls middleware.ts: one limit for the paths that it matches.
import { NextResponse } from 'next/server'
import { rateLimit } from 'slidegate/fetch'

// Next.js gives no address. This reads the one that the proxy in front adds to X-Forwarded-For.
const limiter = rateLimit({ name: 'site', limit: 5, window: '1m', trustProxy: 1 })

export default limiter.wrap(() => NextResponse.next())

export const config = { matcher: '/api/hello' }
