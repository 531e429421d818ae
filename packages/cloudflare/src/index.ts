export { type DurableObjectStoreOptions, durableObjectStore } from './durable-object-store.js'
export type { ObjectNamespace, ObjectState } from './platform.js'
export { RateLimitObject } from './rate-limit-object.js'
