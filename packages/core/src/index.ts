// For applications.
export type { Awaitable } from './awaitable.js'
export type { Duration } from './check.js'
// For checking options, with the same errors as core's.
export {
  checkChoice,
  checkCount,
  checkFunction,
  checkKeys,
  checkMaxWait,
  invalid,
  invalidResult,
  LONGEST_TIMER_MS,
  misplaced,
} from './check.js'
// For adapters and presets.
export type { Decision } from './decision.js'
export { digest } from './digest.js'
export type { EngineOptions } from './engine.js'
export { ENGINE_OPTIONS } from './engine.js'
export type { DecisionEvent, Logger, RateLimitEvent } from './events.js'
export type { Admin, Subject } from './http/admin.js'
export type { Framework, ProxySetting } from './http/framework.js'
export { createGate, type Gate } from './http/gate.js'
export { EXPOSED_HEADERS, headersOf } from './http/headers.js'
export type { Hold } from './http/hold.js'
export { followResponse, isOver, type NodeResponse } from './http/node-response.js'
export type { MiddlewareOptions, RateLimitOptions, Rule } from './http/options.js'
export type { Outcome, Refusal } from './http/outcome.js'
export type { Allowance, Caller, RateLimitRequest, RequestFunction } from './http/request.js'
export type { Patterns } from './http/route.js'
export {
  type ConsumeOptions,
  createLimiter,
  type Limiter,
  type LimiterOptions,
  type WaitOptions,
} from './limiter.js'
export { SLICES } from './memory/hits.js'
export { createLedger, type Ledger, type Shelf, type Tally } from './memory/ledger.js'
export { type MemoryStoreOptions, memoryStore } from './memory/memory-store.js'
export { newTicket, Slots, type SlotsState } from './memory/slots.js'
export { sliceMs, WindowLog, type WindowLogState } from './memory/window-log.js'
export {
  type Bucket,
  type Call,
  DamagedBucketError,
  type FailureMode,
  HINT_MS,
  LEASE_MS,
  type Mode,
  type Place,
  type Quota,
  type Reason,
  type Receipt,
  type Store,
  type Verdict,
} from './store.js'
export { type GetqrStyleOptions, getqrStyle } from './styles/getqr.js'
export { type PaybotStyleOptions, paybotStyle } from './styles/paybot.js'
export { standardStyle } from './styles/standard.js'
export type { HeaderValues, Style } from './styles/style.js'
// For stores.
export { requestsShareIo } from './timers.js'
