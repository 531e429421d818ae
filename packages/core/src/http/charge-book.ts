import { ignore } from '../../../internal/src/awaitable.js'
import { misplaced } from '../../../internal/src/check.js'
import { bindingDecision, type Charge } from '../charge.js'
import type { Decision } from '../decision.js'
import type { CompiledRule } from '../rules/rule.js'
import { type SettleOptions, settleCharges } from '../settle.js'
import { deferFor, type Framework, isRequest } from './framework.js'

/** What one middleware has charged each request. It is kept on the request, which is quicker than a WeakMap. */
export function createChargeBook<Native>(
  framework: Framework<Native>,
  allRules: readonly CompiledRule<Native>[],
) {
  const field = Symbol('slidegate charges')
  type Marked = { [field]?: readonly Charge[] } | undefined

  /** The charges from an earlier pass of this request through the middleware, if that admitted it. */
  function passed(native: Native, earlier: Decision | undefined): readonly Charge[] | undefined {
    const charges = (native as Marked)?.[field]
    const binding = charges && bindingDecision(charges)
    // An admission leaves a decision on the request. With none there, an adapter is using the object again.
    return !binding || (binding.allowed && earlier) ? charges : undefined
  }

  return {
    /** A middleware that is mounted twice on a request's way charges it once under each rule. */
    stillToCharge(native: Native, rules: readonly CompiledRule<Native>[], earlier: Decision | undefined) {
      const charges = passed(native, earlier)
      return charges ? uncharged(rules, charges) : rules
    },

    add(native: Native, charges: readonly Charge[], earlier: Decision | undefined): void {
      if (!Object.isExtensible(native)) return
      const marked = native as NonNullable<Marked>
      marked[field] = passed(native, earlier)?.concat(charges) ?? charges
    },

    async settle(request: object, options: SettleOptions): Promise<void> {
      const native = request as Native
      const charges = (native as Marked)?.[field]
      if (!charges && !isRequest(framework, native)) {
        const remedy =
          "Pass the framework's own request or context, such as Express's req, Koa's ctx or Hono's c"
        throw misplaced('the request to settle', request, remedy)
      }
      const defer = deferFor(framework, native)
      const settling = settleCharges(charges ?? [], allRules, options, defer)
      if (!settling) return
      defer(settling.catch(ignore))
      await settling
    },
  }
}

function uncharged<Native>(rules: readonly CompiledRule<Native>[], charges: readonly Charge[]) {
  const charged = new Set(charges.map(({ bucket }) => bucket.quota.name))
  return rules.filter(({ quota }) => !charged.has(quota.name))
}
