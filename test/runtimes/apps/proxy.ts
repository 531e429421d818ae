import { rateLimit } from 'slidegate/fetch'

/** Passes on another server's page under a concurrency rule: as it is, or made longer under its old headers. */
export default {
  fetch: rateLimit({ concurrency: 1, by: 'all', logger: false }).wrap(async ({ url }, env) => {
    const page = await fetch(env.UPSTREAM)
    if (!url.endsWith('/rewritten')) return page
    return new HTMLRewriter().on('p', { element: (p) => void p.append('!') }).transform(page)
  }),
}
