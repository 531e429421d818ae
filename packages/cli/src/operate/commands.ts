import { type Command, Option } from 'commander'
import { type Admin, type Decision, describePolicy, type RateLimitOptions } from 'slidegate'
import { checkDuration } from '../../../internal/src/duration.js'
import { WrongCall } from '../failure.js'
import { print, printable, table } from '../terminal.js'
import { figure, measure, span, utc } from '../wording.js'
import { withAdmin } from './session.js'
import { type SubjectFlags, subjectText, toSubject, withSubjectFlags } from './subject.js'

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
    program
      .command(name)
      .description(description)
      .requiredOption('--config <file>', 'a module whose default export is the options for rateLimit')
  const withBannable = (command: Command) =>
    command
      .option('--ip <range>', 'an address or a CIDR')
      .addOption(new Option('--caller <id>', "a caller's id").conflicts('ip'))

  withSubjectFlags(add('peek', 'show where a subject stands under a rule')).action(peek)
  withSubjectFlags(add('reset', "forget a subject's hits under a rule, and lift its lockout")).action(reset)
  withBannable(add('ban', "refuse all of an address's or a caller's requests"))
    .requiredOption('--for <duration>', 'how long, such as 1h')
    .option('--note <text>', 'why, for other operators')
    .action(ban)
  withBannable(add('unban', 'lift a ban')).action(unban)
  withSubjectFlags(add('override', 'give a subject another limit under a rule'))
    .option('--limit <count>', 'a whole number, or unlimited')
    .option('--for <duration>', 'how long, such as 7d (default: until it is cleared)')
    .option('--note <text>', 'why, for other operators')
    .addOption(new Option('--clear', 'remove the override').conflicts(['limit', 'for', 'note']))
    .action(override)
  add('controls', 'list the bans and overrides').action(controls)
}

async function peek(rule: string, flags: Flags): Promise<void> {
  const subject = toSubject(flags)
  const decision = await withAdmin(flags.config, (admin) => admin.peek(rule, subject))
  if (decision.degraded) throw new Error('the stored count is unreadable. Reset the subject.')
  print(flags, decision, () => printable(`${rule}: ${standing(decision)}`))
}

function standing({ reason, limit, remaining, windowMs, period, resetAt }: Decision): string {
  if (reason === 'banned') return `banned until ${utc(resetAt)}.`
  if (limit === Number.POSITIVE_INFINITY) return 'no limit.'
  const left = `${figure(remaining)} left of ${figure(limit)} ${measure({ windowMs, period: period ?? null })}.`
  if (reason === 'blocked') return `${left} Locked out until ${utc(resetAt)}.`
  if (reason === 'limit') return `${left} Refused until ${utc(resetAt)}.`
  return left
}

async function reset(rule: string, flags: Flags): Promise<void> {
  const subject = toSubject(flags)
  const found = await withAdmin(flags.config, (admin) => admin.reset(rule, subject))
  print(flags, { found }, () =>
    found ? 'Reset.' : 'There was nothing to forget. Check the subject, and its --pool.',
  )
}

function toBannable({ ip, caller }: Flags): Parameters<Admin['unban']>[0] {
  if (ip !== undefined) return { ip }
  if (caller !== undefined) return { caller }
  throw new WrongCall('give --ip or --caller.')
}

async function ban(flags: Flags): Promise<void> {
  const subject = toBannable(flags)
  await withAdmin(flags.config, (admin) => admin.ban(subject, { for: flags.for as string, note: flags.note }))
  const forMs = checkDuration('for', flags.for)
  print(flags, { subject, forMs }, () =>
    printable(`Banned ${subjectText({ ip: flags.ip, caller: flags.caller })} for ${span(forMs)}.`),
  )
}

async function unban(flags: Flags): Promise<void> {
  const subject = toBannable(flags)
  const found = await withAdmin(flags.config, (admin) => admin.unban(subject))
  print(flags, { found }, () =>
    found ? 'Lifted the ban.' : 'There was no ban on that very subject. See: slidegate controls',
  )
}

async function override(rule: string, flags: Flags): Promise<void> {
  const { limit, note, clear } = flags
  const subject = toSubject(flags)
  if (clear) {
    const found = await withAdmin(flags.config, (admin) => admin.clearOverride(rule, subject))
    return print(flags, { found }, () =>
      found ? 'Cleared the override.' : 'There was no such override. See: slidegate controls',
    )
  }
  if (limit === undefined) throw new WrongCall('give --limit, or --clear.')
  const { decision, remark } = await withAdmin(flags.config, async (admin, config) => {
    await admin.override(rule, subject, { limit, for: flags.for, note })
    return { decision: await admin.peek(rule, subject), remark: poolRemark(config, rule, flags) }
  })
  const lasting = flags.for ? `for ${span(checkDuration('for', flags.for))}` : 'until it is cleared'
  print(flags, decision, () => printable(`Overridden ${lasting}. ${rule}: ${standing(decision)}${remark}`))
}

/** The command cannot ask `identify` for a caller's pool. */
function poolRemark(config: RateLimitOptions, rule: string, { caller, pool }: Flags): string {
  const byPool = describePolicy(config).rules.some(({ name, by }) => name === rule && by.includes('pool'))
  return byPool && caller && !pool
    ? ' This rule counts by pool: if the caller is in one, this has no effect without --pool.'
    : ''
}

async function controls(flags: Flags): Promise<void> {
  const { bans, overrides } = await withAdmin(flags.config, (admin) => admin.listControls())
  const rows = [...bans, ...overrides].map((entry) => [
    subjectText(entry.subject),
    'rule' in entry ? `${entry.rule}: ${entry.limit.toLocaleString('en')}` : 'banned',
    entry.expiresAt === null ? 'cleared' : utc(entry.expiresAt),
    entry.note ?? '',
  ])
  print(flags, { bans, overrides }, () =>
    rows.length > 0
      ? table(['Subject', 'Control', 'Until', 'Note'], rows)
      : 'There are no bans or overrides.',
  )
}
