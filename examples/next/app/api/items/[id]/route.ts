import type { NextRequest } from 'next/server'
import { decisionOf, rateLimit } from 'slidegate/fetch'

const limiter = rateLimit({
  trustProxy: 1,
  rules: [
    { name: 'items', limit: 2, window: '1m' },
    { name: 'at-once', concurrency: 1 },
  ],
})

export const GET = limiter.wrap(
  async (request: NextRequest, { params }: { params: Promise<{ id: string }> }) =>
    Response.json({ id: (await params).id, remaining: decisionOf(request)?.remaining }),
)
