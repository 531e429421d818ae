// For applications.

export type { Awaitable } from '../../internal/src/awaitable.js'
export type { Duration, WholeNumber } from '../../internal/src/check.js'
export { digest } from '../../internal/src/digest.js'
export { QueueFullError } from '../../internal/src/queue.js'
export type { Ban, BanOptions, Override, OverrideOptions } from './controls/methods.js'
export type { Decision } from './decision.js'
export type { DecisionEvent, Listener, Logger, RateLimitEvent } from './events.js'
export type { Admin } from './http/admin.js'
export { EXPOSED_HEADERS } from './http/headers.js'
export type { MiddlewareOptions, RateLimitOptions } from './http/options.js'
export type { Subject } from './http/subject.js'
export { createLimiter, type Limiter } from './limiter.js'
export type { ConsumeOptions, LimiterOptions, LimiterRule, WaitOptions } from './limiter-options.js'
export { type MemoryStoreOptions, memoryStore } from './memory/memory-store.js'
export type { Period } from './rules/calendar.js'
export type { Allowance, Caller } from './rules/caller.js'
export type { Cost } from './rules/costs.js'
export { describePolicy, type PolicyDescription, type RuleDescription } from './rules/description.js'
export type { Id } from './rules/id.js'
export type { Rule } from './rules/options.js'
export type { Patterns } from './rules/patterns.js'
export type { RateLimitRequest, RequestFunction } from './rules/request.js'
export type { SettleOptions } from './settle.js'
export type { EngineOptions } from './setup.js'
export { type GetqrStyleOptions, getqrStyle } from './styles/getqr.js'
export { type PaybotStyleOptions, paybotStyle } from './styles/paybot.js'
export { standardStyle } from './styles/standard.js'
export type { HeaderValues, Style } from './styles/style.js'
export { type TopCaller, type TopCallers, type TopCallersOptions, topCallers } from './top-callers.js'

// For adapters.

export type { Framework, ProxySetting } from './http/framework.js'
export { createGate, type Gate } from './http/gate.js'
export { headersOf } from './http/headers.js'
export type { Hold } from './http/hold.js'
export { followResponse, isOver, type NodeResponse } from './http/node-response.js'
export type { Outcome, Refusal } from './http/outcome.js'

// For stores.

export type {
  ControlChange,
  ControlList,
  ControlResult,
  ControlStore,
  StoredControl,
} from './controls/store.js'
export {
  type Addition,
  type Bucket,
  type Call,
  DamagedBucketError,
  type Defer,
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
export { createLedger, type Ledger, type Shelf, type Tally } from './window/ledger.js'
export { Slots, type SlotsState } from './window/slots.js'
export { WindowLog, type WindowLogState } from './window/window-log.js'
