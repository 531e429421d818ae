// `#heap-limit` on Node and Deno.
import { getHeapStatistics } from 'node:v8'

export const heapLimitBytes: number | undefined = getHeapStatistics().heap_size_limit
