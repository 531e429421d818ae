// `#heap-limit` where the runtime does not tell, or has no V8.
export const heapLimitBytes: number | undefined = undefined
