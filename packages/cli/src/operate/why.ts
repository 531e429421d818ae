import type { Ban, ChangedLimit, Explanation, RecentRefusals, RuleDescription } from 'slidegate'
import { messageOf, WrongCall } from '../failure.js'
import { bold, print, table } from '../terminal.js'
import { verdictOf } from '../verdict.js'
import { listed, NOT_SEEN, printable } from '../wording.js'
import type { OperationFlags } from './flags.js'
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

type Flags = OperationFlags & SubjectFlags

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
  const { seen, decisions, ban, overrides, refusals, leftOut = [], doubts = [], foundAs } = explanation
  const { ip, key, caller, pool, plan, billingDay, config } = flags
  const who = (ip ?? caller ?? pool) ? subjectText({ ip, caller: foundAs ?? caller, pool }) : 'that key'
  if (explanation.exempt) return printable(`${ip} is in exemptIps, so no rule or ban applies to it.`)

  const ruleOf = (name: string) => session.rules.find((rule) => rule.name === name) as RuleDescription
  const enforced = decisions.filter(({ rule }) => !ruleOf(rule).shadow)
  const checked = [...decisions, ...leftOut].map(({ rule }) => rule)
  // A caller whose flags give a pool and no plan is taken by the limiter to have none.
  const isPlanUnknown = (rule: string) => planRemark(session, [ruleOf(rule)], flags).length > 0
  const planDoubts = enforced
    .filter(
      ({ rule }) =>
        isPlanUnknown(rule) && !overrides.some((each) => each.rule === rule && each.limit !== undefined),
    )
    .map(({ rule }) => ({ rule, about: 'plan' as const }))
  const verdict = verdictOf(
    {
      seen,
      isBanned: ban !== null,
      standings: enforced,
      unchecked: session.rules.flatMap(({ name, shadow }) => (shadow || checked.includes(name) ? [] : name)),
      doubts: [
        ...doubts.filter(
          ({ rule, about }) => about !== 'plan' || !planDoubts.some((own) => own.rule === rule),
        ),
        ...planDoubts,
      ],
      refusedAt: refusals.find(({ rule, reason }) => reason !== 'banned' && !ruleOf(rule)?.shadow)?.at,
      hasGaps: leftOut.length > 0,
    },
    (rule) => ruleText(ruleOf(rule)),
  )
  const refusing = verdict.refusing.map(ruleOf)
  const isInDoubt =
    verdict.kind !== 'refused' && planDoubts.some(({ rule }) => verdict.refusing.includes(rule))

  function headline(): string {
    if (ban) return banText(ban, who)
    const unseen = seen ? [] : [`${NOT_SEEN}: ${who}. Check its spelling and its kind.`]
    if (refusing.length > 0)
      return [
        `Requests from ${who} are being refused by ${listed(refusing.map(ruleText))}${verdict.proviso}.`,
        ...unseen,
      ].join(' ')
    if (verdict.kind === 'passes') return `Requests from ${who} are not being refused now.`
    const lately = refusals.some(({ rule }) => !ruleOf(rule)?.shadow)
      ? ', and there are refusals on record'
      : ''
    return (
      unseen[0] ??
      `No limit that could be checked is used up for ${who}, but its next request may still be refused${lately}.`
    )
  }

  const limits = decisions.map(
    (decision) => `${ruleText(ruleOf(decision.rule))}: ${standingText(decision, ruleOf(decision.rule))}`,
  )
  const unknowns = [
    ...leftOut.map(({ message, missing }) => `Not checked: ${inFlags(messageOf(message), missing)}`),
    ...verdict.unknowns,
    ...(planDoubts.length > 0 && !ban ? ['Give --plan, or add lookup to the config.'] : []),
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
    const rows = refusals.slice(0, MOST_ROWS).map(({ at, rule, subject, reason, count }) => [
      when(at),
      subjectText(subject),
      // Neither a ban nor an outage is a rule's doing. The limit on preflights is no rule of the config.
      reason === 'banned' || reason === 'unavailable' ? '' : ruleText(ruleOf(rule) ?? { name: rule }),
      REASONS[reason] + (ruleOf(rule)?.shadow && reason !== 'banned' ? ' (shadow rule: admitted)' : ''),
      count,
    ])
    const more = refusals.length > MOST_ROWS ? '\n  Earlier ones are in --json.' : ''
    return `${bold(heading)}\n${table(['Latest', 'Who', 'Rule', 'Why', 'Requests'], rows)}${more}`
  }

  function nextStep(): string {
    // A key may be a secret, and this output may be pasted to others.
    const subject = { ip, key: key?.map(() => 'KEY'), caller, pool, plan, billingDay }
    const [rule] = refusing
    if (ban) return section('To lift the ban', [commandLine(['unban'], { ...ban.subject, config })])
    if (!rule || !seen) return ''
    if (isInDoubt)
      return section('To check under its plan', [commandLine(['why'], { ...subject, plan: 'PLAN', config })])
    const reset = section('To forget what it has used', [
      commandLine(['reset', rule.name], { ...subject, config }),
    ])
    const isLockedOut = decisions.some((each) => each.rule === rule.name && each.reason === 'blocked')
    if (!session.config.controls || isLockedOut) return reset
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
    printable(headline()),
    section('Limits', limits),
    section('Not known', unknowns),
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
