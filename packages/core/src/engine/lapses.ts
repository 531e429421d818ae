import type { Charges } from '../charge/charge.js'
import { limitOf, subjectUnder } from './charges.js'
import type { Controls } from './controls/controls.js'
import type { Visit } from './visit.js'

/**
 * A store cannot know that a lowered limit is going to lapse. A refusal lasts only until then, if the request will
 * fit afterwards.
 */
export function shortenWaits(controls: Controls, visit: Visit, charges: Charges): Charges {
  for (const charge of charges) {
    const { rule, term, verdict, decision, cost } = charge
    if (decision.reason !== 'limit' || !controls.affects(rule)) continue
    const values = visit.values?.[visit.rules.indexOf(rule)]
    const subject = subjectUnder(rule, visit, values?.key)
    const lapseMs = controls.lapsesOf(rule, subject).find((inMs) => {
      const then = controls.after(inMs)
      const limit = limitOf(rule, visit.caller, then, values?.limit, then.overrideFor(rule, subject, term))
      return decision.used + cost <= (limit ?? 0)
    })
    if (lapseMs === undefined || lapseMs >= verdict.waitMs) continue
    const waitMs = Math.max(lapseMs, verdict.blockedMs)
    charge.tell({ ...verdict, waitMs }, charge.isAdmitted, false, charge.decidedAt, decision.degraded)
  }
  return charges
}
