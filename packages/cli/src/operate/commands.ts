import { type Command, Option } from 'commander'
import type { Decision, RuleDescription, Subject } from 'slidegate'
import { checkDuration } from '../../../internal/src/duration.js'
import { CONFIG_HELP } from '../config.js'
import { WrongCall } from '../failure.js'
import { print, table } from '../terminal.js'
import { printable, span } from '../wording.js'
import type { Operator } from './operator.js'
import { planRemark, ruleText, standingText, until, when } from './phrases.js'
import { openSession, type Session } from './session.js'
import { type SubjectFlags, subjectText, toSubject, withSubjectFlags } from './subject.js'
import { top } from './top.js'
import { why } from './why.js'

interface Flags extends SubjectFlags {
  config: string
  json?: boolean
  for?: string
  note?: string
  limit?: string
  clear?: boolean
}

/** The commands that act on a running app, through its store. */
export function addOperations(program: Command): void {
  const add = (name: string, description: string) =>
    program.command(name).description(description).requiredOption('--config <file>', CONFIG_HELP)
  const addUnderRule = (name: string, description: string) =>
    withSubjectFlags(add(name, description).argument('<rule>', "the rule's name"))
  const withBannable = (command: Command) =>
    command
      .option('--ip <range>', 'an address or a CIDR')
      .addOption(new Option('--caller <id>', "a caller's id").conflicts('ip'))
      .addOption(new Option('--pool <id>', "a pool's id").conflicts(['ip', 'caller']))

  add('top', "show each rule's traffic over all processes, and who sends most of it")
    .option('--last <duration>', 'how far back to look, up to 24h', '15m')
    .option('--rows <count>', 'how many subjects to list', '5')
    .option('--watch', 'redraw it every 5 seconds')
    .action(top)
  withSubjectFlags(add('why', 'show where a subject stands under every rule, and why it was refused')).action(
    why,
  )
  addUnderRule('peek', 'show where a subject stands under a rule').action(peek)
  addUnderRule('reset', "forget a subject's hits under a rule, and lift its lockout").action(reset)
  withBannable(add('ban', 'refuse all the requests of an address, a caller or a pool'))
    .requiredOption('--for <duration>', 'how long, such as 1h, or forever')
    .option('--note <text>', 'why, for other operators')
    .action(ban)
  withBannable(add('unban', 'lift a ban')).action(unban)
  addUnderRule('override', 'give a subject another limit under a rule')
    .option('--limit <count>', 'a whole number, or unlimited')
    .option('--for <duration>', 'how long, such as 7d (default: until it is cleared)')
    .option('--note <text>', 'why, for other operators')
    .addOption(new Option('--clear', 'remove the override').conflicts(['limit', 'for', 'note']))
    .action(override)
  add('controls', 'list the bans and overrides').action(controls)
}

/** Runs `action` on the subject that the flags name. The limiter refuses a rule that it does not have. */
async function underRule<T>(
  name: string,
  flags: Flags,
  action: (operator: Operator, subject: Subject) => Promise<T>,
) {
  const session = await openSession(flags.config, flags)
  const rules = session.rules.filter((rule) => rule.name === name)
  const result = await session.ask(async (operator) =>
    action(operator, await toSubject(flags, operator, { ...session, rules })),
  )
  return { result, session, rule: rules[0] as RuleDescription }
}

function decisionText(decision: Decision, rule: RuleDescription): string {
  const standing =
    decision.reason === 'banned' ? `banned ${until(decision.resetAt)}.` : standingText(decision, rule)
  return printable(`${ruleText(rule)}: ${standing}`)
}

/** Undefined for no end. The limiter has checked it by now. */
const lengthOf = (flags: Flags) =>
  /forever/i.test(flags.for ?? 'forever') ? undefined : checkDuration('for', flags.for)

async function peek(name: string, flags: Flags): Promise<void> {
  const { result, session, rule } = await underRule(name, flags, (operator, subject) =>
    operator.peek(name, subject),
  )
  if (result.degraded) throw new Error('the stored count is unreadable. Reset the subject.')
  print(flags, result, () => [decisionText(result, rule), ...planRemark(session, [rule], flags)].join('\n'))
}

async function reset(name: string, flags: Flags): Promise<void> {
  const { result: found } = await underRule(name, flags, (operator, subject) => operator.reset(name, subject))
  print(flags, { found }, () => (found ? 'Reset.' : 'There was nothing to forget. Check the subject.'))
}

function toBannable({ ip, caller, pool }: Flags) {
  if (ip !== undefined) return { ip }
  if (caller !== undefined) return { caller }
  if (typeof pool === 'string') return { pool }
  throw new WrongCall('give --ip, --caller or --pool.')
}

async function ban(flags: Flags): Promise<void> {
  const given = toBannable(flags)
  const session = await openSession(flags.config)
  const { subject, bans } = await session.ask(async (operator) => {
    await operator.ban(given, { for: flags.for as string, note: flags.note })
    const subject = given.ip === undefined ? given : { ip: operator.previewBan(given.ip).range }
    return { subject, ...(await operator.listControls()) }
  })
  const forMs = lengthOf(flags)
  const who = subjectText(subject)
  const { expiresAt = 0 } = bans.find((ban) => subjectText(ban.subject) === who) ?? {}
  // The store's clock may be a little ahead of this one.
  const wasLonger =
    forMs !== undefined && (expiresAt ?? Number.POSITIVE_INFINITY) > Date.now() + forMs + 60_000
  const outcome = wasLonger
    ? `A longer ban on ${who} stands, ${until(expiresAt)}. To shorten it, run unban first.`
    : `Banned ${who} ${forMs === undefined ? 'forever' : `for ${span(forMs)}`}.`
  print(flags, { subject: given, forMs: forMs ?? null }, () =>
    printable(outcome + poolRemark(session, flags)),
  )
}

/** Without `lookup`, nothing tells a caller's id from a pool's. */
function poolRemark({ config, rules }: Session, { caller }: Flags): string {
  return caller !== undefined && !config.lookup && rules.some(({ by }) => by.includes('pool'))
    ? " If that id is a pool's, this stops nothing: use --pool."
    : ''
}

async function unban(flags: Flags): Promise<void> {
  const subject = toBannable(flags)
  const found = await (await openSession(flags.config)).ask((operator) => operator.unban(subject))
  print(flags, { found }, () =>
    found ? 'Lifted the ban.' : 'There was no ban on that very subject. See: slidegate controls',
  )
}

async function override(name: string, flags: Flags): Promise<void> {
  const { limit, note, clear } = flags
  if (clear) {
    const { result: found } = await underRule(name, flags, (operator, subject) =>
      operator.clearOverride(name, subject),
    )
    return print(flags, { found }, () =>
      found ? 'Cleared the override.' : 'There was no such override. See: slidegate controls',
    )
  }
  if (limit === undefined) throw new WrongCall('give --limit, or --clear.')
  const { result, rule } = await underRule(name, flags, async (operator, subject) => {
    // A subject that cannot be found must be refused before anything is changed.
    const before = await operator
      .peek(name, subject)
      .catch((error) => error.missing === 'billingDay' && Promise.reject(error))
    await operator.override(name, subject, { limit, for: flags.for, note })
    return { before, after: await operator.peek(name, subject) }
  })
  const { before, after } = result
  const isLowered = before && before.limit > after.limit
  const lowered = isLowered
    ? ` This lowers the limit, which was ${Number.isFinite(before.limit) ? before.limit.toLocaleString('en') : 'unlimited'}.`
    : ''
  const forMs = lengthOf(flags)
  const lasting = forMs === undefined ? 'until it is cleared' : `for ${span(forMs)}`
  print(flags, after, () => `Overridden ${lasting}. ${decisionText(after, rule)}${lowered}`)
}

async function controls(flags: Flags): Promise<void> {
  const { bans, overrides } = await (await openSession(flags.config)).ask((operator) =>
    operator.listControls(),
  )
  const rows = [...bans, ...overrides].map((entry) => [
    subjectText(entry.subject),
    'rule' in entry ? `${entry.rule}: ${entry.limit.toLocaleString('en')}` : 'banned',
    entry.expiresAt === null ? ('rule' in entry ? 'cleared' : 'lifted') : when(entry.expiresAt),
    entry.note ?? '',
  ])
  print(flags, { bans, overrides }, () =>
    rows.length > 0
      ? table(['Subject', 'Control', 'Until', 'Note'], rows)
      : 'There are no bans or overrides.',
  )
}
