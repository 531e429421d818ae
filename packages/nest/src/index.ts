export { RateLimit, type RouteRule, SkipRateLimit } from './decorators.js'
export { RateLimitException } from './exception.js'
export { RateLimitGuard } from './guards.js'
export {
  RateLimiter,
  RateLimitModule,
  type RateLimitModuleAsyncOptions,
  type RateLimitModuleOptions,
} from './module.js'
export type { HttpRequest } from './platform.js'
