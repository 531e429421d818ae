import type { Ban, ChangedLimit, Explanation, RecentRefusals, RuleDescription } from 'slidegate'
import { messageOf, WrongCall } from '../failure.js'
import { bold, print, table } from '../terminal.js'
import { listed, printable } from '../wording.js'
import {
  ACTIVITY_IS_OFF,
  allowance,
  changeText,
  endAndNote,
  noteText,
  planRemark,
  ruleText,
  standingText,
  until,
  when,
} from './phrases.js'
import { openSession, type Session } from './session.js'
import { commandLine, inFlags, type SubjectFlags, subjectText, toSubject } from './subject.js'

interface Flags extends SubjectFlags {
  config: string
  json?: boolean
}

const MOST_ROWS = 10

const REASONS: Record<RecentRefusals['reason'], string> = {
  limit: 'over the limit',
  blocked: 'locked out',
  concurrency: 'too many at once',
  never: 'cost more than the whole limit',
  banned: 'banned',
  unavailable: 'the store was down',
}

export async function why(flags: Flags): Promise<void> {
  const { ip, key, caller, pool } = flags
  if (!(ip ?? key ?? caller ?? pool)) throw new WrongCall('give --caller, --pool, --ip or --key.')
  const session = await openSession(flags.config, flags)
  const [explanation, { limits }] = await session.read(async (operator) =>
    Promise.all([operator.explain(await toSubject(flags, operator, session)), operator.status()]),
  )
  if (explanation.decisions.some(({ degraded }) => degraded))
    throw new Error('a stored count is unreadable. Reset the subject.')
  print(flags, explanation, () => report(explanation, limits, session, flags))
}

function report(
  explanation: Explanation,
  changes: readonly ChangedLimit[],
  session: Session,
  flags: Flags,
): string {
  const { decisions, ban, overrides, refusals, leftOut = [] } = explanation
  const { ip, key, caller, pool, plan, billingDay, config } = flags
  const who = (ip ?? caller ?? pool) ? subjectText({ ip, caller, pool }) : 'that key'
  if (explanation.exempt) return printable(`${ip} is in exemptIps, so no rule or ban applies to it.`)

  const ruleOf = (name: string) => session.rules.find((rule) => rule.name === name) as RuleDescription
  const refusing = decisions
    .filter(({ allowed }) => !allowed)
    .map(({ rule }) => ruleOf(rule))
    .filter(({ shadow }) => !shadow)

  const isInDoubt = planRemark(session, refusing, flags).length > 0

  function verdict(): string {
    if (ban) return banText(ban, who)
    if (refusing.length > 0)
      return `Requests from ${who} are being refused by ${listed(refusing.map(ruleText))}${isInDoubt ? ', unless it has a plan with more' : ''}.`
    if (decisions.length + leftOut.length === 0)
      return `No rule counts by ${who} alone, and it is not banned.`
    const isPartial = decisions.length < session.rules.length
    return `Requests from ${who} are not being refused now${isPartial ? ' by any rule that could be checked' : ''}.`
  }

  const checked = [...decisions, ...leftOut].map(({ rule }) => rule)
  const others = session.rules.filter(({ name }) => !checked.includes(name))
  const limits = [
    ...decisions.map(
      (decision) => `${ruleText(ruleOf(decision.rule))}: ${standingText(decision, ruleOf(decision.rule))}`,
    ),
    ...leftOut.map(({ message, missing }) => `Not checked: ${inFlags(messageOf(message), missing)}`),
    ...(others.length > 0
      ? [`Not checked, as they count by something else: ${listed(others.map(ruleText))}.`]
      : []),
    ...planRemark(
      session,
      decisions.map(({ rule }) => ruleOf(rule)),
      flags,
    ),
  ]

  const overridden = overrides.map((override) => {
    const rule = ruleOf(override.rule)
    const given =
      override.add === undefined
        ? allowance(override.limit, rule)
        : `${allowance(override.add, rule)} on top of its usual limit`
    return `${ruleText(rule)}: ${given}, ${endAndNote(override)}`
  })
  const changed = changes
    .filter(({ rule }) => checked.includes(rule))
    .map((change) => `${ruleText(ruleOf(change.rule))}: ${changeText(change, ruleOf(change.rule))}`)

  function history(): string {
    const heading = 'Refusals in the last day'
    if (!session.config.activity) return section(heading, [`They are not recorded. ${ACTIVITY_IS_OFF}`])
    if (refusals.length === 0)
      return section(heading, [key ? 'None is on record. Keys are never recorded.' : 'None is on record.'])
    const rows = refusals
      .slice(0, MOST_ROWS)
      .map(({ at, rule, reason, count }) => [
        when(at),
        ruleText(ruleOf(rule)),
        REASONS[reason] + (ruleOf(rule).shadow && reason !== 'banned' ? ' (shadow rule: admitted)' : ''),
        count,
      ])
    const more = refusals.length > MOST_ROWS ? '\n  Earlier ones are in --json.' : ''
    return `${bold(heading)}\n${table(['Latest', 'Rule', 'Why', 'Requests'], rows)}${more}`
  }

  function nextStep(): string {
    // A key may be a secret, and this output may be pasted to others.
    const subject = { ip, key: key?.map(() => 'KEY'), caller, pool, plan, billingDay }
    const [rule] = refusing
    if (ban) return section('To lift the ban', [commandLine(['unban'], { ...ban.subject, config })])
    if (!rule) return ''
    if (isInDoubt)
      return section('To check under its plan', [commandLine(['why'], { ...subject, plan: 'PLAN', config })])
    const reset = section('To forget what it has used', [
      commandLine(['reset', rule.name], { ...subject, config }),
    ])
    if (!session.config.controls) return reset
    // A new override replaces the last, so it has to give more than that did.
    const add = `${decisions.find((decision) => decision.rule === rule.name)?.limit || 1}`
    const raise = commandLine(['override', rule.name], {
      ...subject,
      add,
      for: rule.period ? undefined : '1d',
      config,
    })
    return `${section(`To raise its limit for ${rule.period ? `this ${rule.period}` : 'a day'}`, [raise])}\n${reset}`
  }

  return [
    printable(verdict()),
    section('Limits', limits),
    section('Overrides', overridden),
    section('Changed limits', changed),
    history(),
    nextStep(),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function banText({ subject, expiresAt, note }: Ban, who: string): string {
  const through = subjectText(subject) === who ? '' : `, by the ban on ${subjectText(subject)}`
  return `Requests from ${who} are banned ${until(expiresAt)}${through}.${noteText(note)}`
}

function section(heading: string, lines: readonly string[]): string {
  return lines.length > 0 ? [bold(heading), ...lines.map(printable)].join('\n  ') : ''
}
