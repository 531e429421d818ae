import type { Steps } from '../awaitable.js'
import { type Decision, type Ruling, tighter, toDecision } from '../decision.js'
import type { DecisionEvent, Reporter } from '../events.js'
import { admits } from '../store.js'
import type { HeaderValues, Style } from '../styles/style.js'
import type { Bill, Item } from './bill.js'
import type { Hold } from './hold.js'
import type { RateLimitRequest } from './request.js'

/** The response to send in place of the handler's. */
export interface Refusal {
  readonly status: 429 | 503
  readonly contentType: string
  readonly body: string
}

/** What an adapter is to do with a request. Of `left`, `refusal` and `error`, the first that is set holds. */
export interface Outcome {
  /** For handlers. Undefined if only shadow rules applied. */
  readonly decision: Decision | undefined
  /** To be on the response, whatever becomes of the request. */
  readonly headers: HeaderValues
  /** What an earlier middleware had set, which `headers` replaces whole. */
  readonly outdated: HeaderValues
  /** The client has hung up: run nothing further. */
  readonly left: boolean
  readonly refusal: Refusal | undefined
  /** To be passed to the framework in place of running the handler. */
  readonly error: Error | undefined
  /** To be told how the request ends. */
  readonly hold: Hold | undefined
}

/** A request's rulings, sorted by who is to hear of them. */
export interface Decisions {
  admitted: boolean
  /** The tightest, shadow rules aside. */
  binding: Decision | undefined
  /** Those that the headers may show. */
  visible: Decision[]
  shadowed: Decision[]
}

export function toDecisions<Native>(
  { items }: Bill<Native>,
  rulings: readonly Ruling[],
  now: number,
): Decisions {
  const sorted: Decisions = {
    admitted: admits(items, rulings),
    binding: undefined,
    visible: [],
    shadowed: [],
  }
  const degraded = rulings.some(isDegraded)
  for (let i = 0; i < items.length; i++) {
    const item = items[i] as Item<Native>
    const ruling = rulings[i] as Ruling
    const decision = toDecision(item, ruling, sorted.admitted, now)
    decision.degraded = degraded
    if (item.quota.shadow) sorted.shadowed.push(decision)
    else sorted.binding = tighter(sorted.binding, decision)
    // Under 'allow' and 'refuse', an outage leaves no true numbers to show.
    const counted = !ruling.degraded || item.quota.onStoreFailure === 'local'
    if (item.rule.headers && counted) sorted.visible.push(decision)
  }
  return sorted
}

const isDegraded = (ruling: Ruling) => ruling.degraded

export function report<Native>(
  reporter: Reporter,
  { caller, request }: Bill<Native>,
  decisions: Decisions,
): void {
  const emit = (type: DecisionEvent['type'], decision: Decision) =>
    reporter.emit({
      type,
      rule: decision.rule,
      decision: { ...decision },
      callerId: caller && String(caller.id),
      ip: request.ip,
    })
  const { admitted, shadowed } = decisions
  for (const decision of shadowed) if (!decision.allowed) emit('shadow-refused', decision)
  const binding = decisions.binding ?? (shadowed.every(({ allowed }) => allowed) ? shadowed[0] : undefined)
  if (binding) emit(admitted ? 'allowed' : 'refused', binding)
}

export function* refusalOf<Native>(
  style: Style<Native>,
  decision: Decision,
  request: RateLimitRequest<Native>,
): Steps<Refusal> {
  const body = yield style.body(decision, request)
  const isText = typeof body === 'string'
  return {
    status: decision.reason === 'unavailable' ? 503 : 429,
    contentType: style.contentType ?? `${isText ? 'text/plain' : 'application/json'}; charset=utf-8`,
    body: isText ? body : (JSON.stringify(body) ?? ''),
  }
}
