// `#runtime` on Node and Deno.
import { getHeapStatistics } from 'node:v8'

export const heapLimitBytes = getHeapStatistics().heap_size_limit

export const deferOnRuntime = undefined
