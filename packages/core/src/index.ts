// For applications.

export type { Awaitable } from '../../internal/src/awaitable.js'
export type { Duration, WholeNumber } from '../../internal/src/check.js'
export { QueueFullError } from '../../internal/src/queue.js'
export type { Decision } from './charge/decision.js'
export { describePolicy, type PolicyDescription, type RuleDescription } from './description.js'
export type { ActivitySubject } from './engine/activity/names.js'
export type {
  ControlEvent,
  DecisionEvent,
  Listener,
  RateLimitEvent,
  SettledEvent,
  ThresholdEvent,
} from './engine/events.js'
export type { SettleOptions } from './engine/settlement.js'
export type { EngineOptions } from './engine/setup.js'
export type { Subject } from './engine/subject.js'
export type { Admin } from './http/admin.js'
export { EXPOSED_HEADERS } from './http/answer/headers.js'
export { type GetqrStyleOptions, getqrStyle } from './http/answer/styles/getqr.js'
export { type PaybotStyleOptions, paybotStyle } from './http/answer/styles/paybot.js'
export { standardStyle } from './http/answer/styles/standard.js'
export type { HeaderValues, Style } from './http/answer/styles/style.js'
export type { MiddlewareOptions, RateLimitOptions } from './http/options.js'
export type { RequestSubject } from './http/who/visits.js'
export { createLimiter, type Limiter } from './limiter/limiter.js'
export type {
  ConsumeOptions,
  LimiterOptions,
  LimiterRule,
  RunOptions,
  WaitOptions,
} from './limiter/options.js'
export { RateLimitError } from './limiter/rate-limit-error.js'
export { type MemoryStoreOptions, memoryStore } from './memory/memory-store.js'
export type { Activity, ActivityOptions, RecentRefusals, RuleActivity } from './operator/activity.js'
export type { BanOptions } from './operator/ban-methods.js'
export type { ChangeOptions } from './operator/change-options.js'
export type { Doubt, Explanation } from './operator/explain.js'
export type { ClearLimitOptions, SetLimitOptions } from './operator/limit-methods.js'
export type { OverrideOptions } from './operator/override-methods.js'
export type { Ban, ChangedLimit, Override } from './operator/shown-controls.js'
export type { BanPreview, Status } from './operator/status.js'
export {
  type TopCaller,
  type TopCallers,
  type TopCallersOptions,
  topCallers,
} from './operator/top-callers.js'
export type { Period } from './rules/calendar.js'
export type { Allowance, Caller } from './rules/caller.js'
export type { Cost } from './rules/costs.js'
export type { Id } from './rules/id.js'
export type { Rule } from './rules/options.js'
export type { Patterns } from './rules/patterns.js'
export type { RateLimitRequest, RequestFunction } from './rules/request.js'
export type { RuleSummary } from './rules/summary.js'
export type { Logger } from './seam/reporter.js'

// For adapters.

export { headersOf } from './http/answer/headers.js'
export type { Hold } from './http/answer/hold.js'
export { followResponse, isOver, type NodeResponse } from './http/answer/node-response.js'
export type { Outcome, Refusal } from './http/answer/outcome.js'
export type { Framework, ProxySetting } from './http/framework.js'
export { createGate, type Gate } from './http/gate.js'

// For stores.

export * from './for-stores.js'
