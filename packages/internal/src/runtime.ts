// `#runtime` where nothing is known of the runtime. runtime-node.ts and runtime-workerd.ts stand in for it.

/** V8's limit, if the runtime tells it. */
export const heapLimitBytes: number | undefined = undefined

/** Keeps the present request alive for `work`, if the runtime can do so without being given that request. */
export const deferOnRuntime: ((work: Promise<unknown>) => void) | undefined = undefined
