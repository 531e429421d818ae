export type { RedisConnection } from './connection.js'
export type { IoRedisClient } from './ioredis.js'
export { type RedisStoreOptions, redisStore } from './redis-store.js'
