import type { Decision } from '../charge/decision.js'
import type { Engine } from '../engine/engine.js'
import type { RuleValues } from '../engine/visit.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Reporter } from '../seam/reporter.js'
import { valuesFor } from './rule-values.js'
import { type RequestVisit, requestOf } from './who/visit.js'
import type { Visits } from './who/visits.js'

/** Returns the middleware's `usage`. */
export function createUsage<Native>(
  engine: Engine,
  allRules: readonly CompiledRule[],
  visits: Visits<Native>,
  reporter: Reporter,
) {
  // A cost function is written for its rule's own routes, and this request is for another.
  const rules = allRules
    .filter(({ headers }) => headers)
    .map((rule) => (typeof rule.cost === 'function' ? { ...rule, cost: 1 } : rule))

  /** A rule's function may need what only its own route has, such as a body. That must not hide the other rules. */
  async function valuesIfKnown(rule: CompiledRule, visit: RequestVisit<Native>): Promise<RuleValues> {
    try {
      const alone = { ...visit, rules: [rule], error: undefined }
      const [values] = await valuesFor({ visit: alone, request: requestOf(visit), controls: engine.controls })
      if (!alone.error) return values as RuleValues
    } catch {}
    const { name } = rule.quota
    reporter.warnOnce(
      `usage ${name}`,
      `usage leaves out rule '${name}', as one of its functions failed on that request.`,
    )
    return { skip: true, limit: undefined, cost: undefined, key: undefined }
  }

  return async (request: object): Promise<Decision[]> => {
    const visit = await visits.identified('usage', request as Native)
    if (visits.isExempt(visit) || rules.length === 0) return []
    const findValues = () => Promise.all(rules.map((rule) => valuesIfKnown(rule, visit)))
    return (await engine.peek({ ...visit, rules }, findValues)).map(({ decision }) => decision)
  }
}
