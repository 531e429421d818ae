// `#runtime` on Cloudflare Workers.

/** With the `catch`, a bundler that has not been told of this module leaves the import as it is. */
const workers = import('cloudflare:workers').catch(() => undefined)

export const heapLimitBytes = undefined

/** Outside a request `waitUntil` throws, and there is nothing to keep alive. */
export function deferOnRuntime(work: Promise<unknown>): void {
  workers.then((module) => module?.waitUntil(work)).catch(() => undefined)
}
