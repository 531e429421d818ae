// What the commands about one rule and one subject have in common.

import type { Decision, RuleDescription, Subject } from 'slidegate'
import { printable } from '../wording.js'
import type { Operator } from './operator.js'
import { ruleText, standingText, until } from './phrases.js'
import { openSession } from './session.js'
import { type SubjectFlags, toSubject } from './subject.js'

/** Runs `action` on the subject that the flags name. The limiter refuses a rule that it does not have. */
export async function underRule<T>(
  name: string,
  flags: SubjectFlags & { config: string },
  action: (operator: Operator, subject: Subject) => Promise<T>,
) {
  const session = await openSession(flags.config, flags)
  const rules = session.rules.filter((rule) => rule.name === name)
  const result = await session.ask(async (operator) =>
    action(operator, await toSubject(flags, operator, { ...session, rules })),
  )
  return { result, session, rule: rules[0] as RuleDescription }
}

export function decisionText(decision: Decision, rule: RuleDescription): string {
  const standing =
    decision.reason === 'banned' ? `banned ${until(decision.resetAt)}.` : standingText(decision, rule)
  return printable(`${ruleText(rule)}: ${standing}`)
}
