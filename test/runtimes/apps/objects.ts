export { RateLimitObject } from 'slidegate/cloudflare'

/** Passes each request to the object that its path names. */
export default {
  fetch: (request: Request, env) =>
    env.RATE_LIMIT.getByName(new URL(request.url).pathname.slice(1)).fetch(request),
}
