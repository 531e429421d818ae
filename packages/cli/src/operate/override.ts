import type { Decision, OverrideOptions, RuleDescription } from 'slidegate'
import { WrongCall } from '../failure.js'
import { print } from '../terminal.js'
import { figure } from '../wording.js'
import type { ChangeFlags } from './flags.js'
import { glanceAt, unseenRemark } from './glance.js'
import { lasting, planRemark } from './phrases.js'
import type { Session } from './session.js'
import type { SubjectFlags } from './subject.js'
import { decisionText, underRule } from './under-rule.js'

interface Flags extends ChangeFlags, SubjectFlags {
  limit?: string
  add?: string
  clear?: boolean
}

export async function override(name: string, flags: Flags): Promise<void> {
  const { limit, add, note } = flags
  if (flags.clear) return clear(name, flags)
  if ((limit ?? add) === undefined) throw new WrongCall('give --add or --limit, or --clear.')
  const { result, session, rule } = await underRule(name, flags, async (operator, subject) => {
    // A subject that cannot be found must be refused before anything is changed.
    const before = await operator
      .peek(name, subject)
      .catch((error) => error.missing === 'billingDay' && Promise.reject(error))
    const known = await glanceAt(operator, subject)
    await operator.override(name, subject, { limit, add, for: flags.for, note } as OverrideOptions)
    // An addition holds even where only a request can say what it is added to.
    const after = await operator
      .peek(name, subject)
      .catch((error) => (error.missing === 'limits' ? undefined : Promise.reject(error)))
    return { before, known, after }
  })
  const { before, known, after } = result
  const endsWithPeriod = add !== undefined && flags.for === undefined && rule.period
  const length = endsWithPeriod ? `until its ${rule.period} ends` : lasting(flags.for)
  const sentences = [
    add === undefined ? `Overridden ${length}.` : `Added ${figure(Number(add))} ${length}.`,
    after && decisionText(after, rule),
    before &&
      after &&
      before.limit > after.limit &&
      `This lowers the limit, which was ${Number.isFinite(before.limit) ? figure(before.limit) : 'unlimited'}.`,
    limit !== undefined &&
      known?.doubts?.some((doubt) => doubt.rule === name && doubt.about === 'plan') &&
      'Its plan or its own limit is not known here, and may have been higher.',
    after?.reason === 'blocked' && 'A higher limit lifts no lockout: run reset for that.',
    !rule.by.includes('all') && unseenRemark(known),
    endsWithPeriod && mayHaveOtherMonth(session, rule, flags, after) && OTHER_MONTH,
    ...(add === undefined ? [] : planRemark(session, [rule], flags)),
  ]
  print(flags, after ?? {}, () => sentences.filter(Boolean).join(' '))
}

const OTHER_MONTH = 'If its month does not begin on the 1st, run this again with --billing-day.'

/** A billing day is found from `lookup`, or else from the counts. */
function mayHaveOtherMonth(
  { config }: Session,
  { period }: RuleDescription,
  flags: Flags,
  standing: Decision | undefined,
): boolean {
  const isTold = config.lookup !== undefined || flags.billingDay !== undefined || Boolean(standing?.used)
  return period === 'month' && Boolean(flags.caller ?? flags.pool) && !isTold
}

async function clear(name: string, flags: Flags): Promise<void> {
  const { result: found } = await underRule(name, flags, (operator, subject) =>
    operator.clearOverride(name, subject),
  )
  print(flags, { found }, () =>
    found ? 'Cleared the override.' : 'There was no such override. See: slidegate controls',
  )
}
