import { run, type Steps } from '../../../internal/src/awaitable.js'
import { misplaced } from '../../../internal/src/check.js'
import type { Charge } from '../charge.js'
import { underBan } from '../controls/banned.js'
import type { Controls } from '../controls/controls.js'
import type { Decider } from '../decider.js'
import type { Decision } from '../decision.js'
import { bucketsFor, type RuleBucket } from '../rules/buckets.js'
import { type Caller, identifyCaller } from '../rules/caller.js'
import type { Policy } from '../rules/policy.js'
import { type RateLimitRequest, RequestView, withIp } from '../rules/request.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Setup } from '../setup.js'
import { type createClientFinder, UNKNOWN } from './client-address.js'
import { deferFor, type Framework, isRequest } from './framework.js'
import type { RateLimitOptions } from './options.js'

interface Parts<Native> {
  framework: Framework<Native>
  options: RateLimitOptions<Native>
  setup: Setup
  policy: Policy<Native>
  clients: ReturnType<typeof createClientFinder<Native>>
  decider: Decider
  controls: Controls | undefined
}

/** Returns the middleware's `usage`. */
export function createUsage<Native>({
  framework,
  options,
  setup,
  policy,
  clients,
  decider,
  controls,
}: Parts<Native>) {
  // A cost function is written for its rule's own routes, and this request is for another.
  const rules = policy.rules
    .filter(({ headers }) => headers)
    .map((rule) => (typeof rule.cost === 'function' ? { ...rule, cost: 1 } : rule))

  function* usage(native: Native): Steps<Decision[]> {
    if (!isRequest(framework, native))
      throw misplaced('the request of usage', native, "Pass the framework's own request or context")
    const errors: Error[] = []
    const header = (name: string) => framework.header(native, name.toLowerCase())
    let client = clients.find(native)
    const found = new RequestView(
      framework.method(native),
      framework.path(native),
      client.address?.text ?? UNKNOWN,
      header,
      native,
    )
    if (options.clientIp) client = yield* clients.ask(found, client, errors)
    if (clients.isExempt(client, native)) return []
    const request = withIp(found, client.address?.text ?? UNKNOWN)
    const caller = options.identify && (yield* identifyCaller(options.identify, request, errors))
    if (errors[0]) throw errors[0]

    const defer = deferFor(framework, native)
    if (controls && !controls.isFresh()) yield controls.refresh(defer)
    const buckets: RuleBucket<Native>[] = []
    for (const rule of rules)
      buckets.push(...(yield* bucketIfKnown(rule, request, caller, client.address?.group ?? UNKNOWN)))
    const charges = (buckets.length > 0 ? yield decider.decide(buckets, 'peek', defer) : []) as Charge[]
    const bannedMs = controls?.bannedMs(client.address, caller) ?? 0
    return charges.map(({ decision }) => underBan(decision, bannedMs, setup.clock))
  }

  /** A rule's function may need what only its own route has, such as a body. That must not hide the other rules. */
  function* bucketIfKnown(
    rule: CompiledRule<Native>,
    request: RateLimitRequest<Native>,
    caller: Caller | undefined,
    ipGroup: string,
  ): Steps<RuleBucket<Native>[]> {
    const errors: Error[] = []
    try {
      const buckets = yield* bucketsFor([rule], request, caller, ipGroup, errors, controls)
      if (errors.length === 0) return buckets
    } catch {}
    const { name } = rule.quota
    setup.reporter.warnOnce(
      `usage ${name}`,
      `usage leaves out rule '${name}', as one of its functions failed on that request.`,
    )
    return []
  }

  return async (request: object): Promise<Decision[]> => run(usage(request as Native))
}
