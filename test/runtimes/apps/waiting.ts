import { createLimiter } from 'slidegate'

const limiter = createLimiter({ limit: 1, window: '200ms', maxQueue: 2 })

/** `/leave` answers while its calls still wait, so the runtime drops them. */
export default {
  async fetch({ url }: Request) {
    if (!url.endsWith('/leave')) return Response.json(await limiter.wait('key'))
    await limiter.consume('key')
    void Promise.all([limiter.wait('key'), limiter.wait('key')])
    return new Response('left')
  },
}
