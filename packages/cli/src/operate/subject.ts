import type { Command } from 'commander'
import type { Override, Subject } from 'slidegate'
import { WrongCall } from '../failure.js'
import { idText, printable } from '../wording.js'
import type { Operator } from './operator.js'
import type { Session } from './session.js'

export interface SubjectFlags {
  ip?: string
  key?: string[]
  caller?: string
  plan?: string
  /** False for `--no-pool`. */
  pool?: string | false
  billingDay?: string
}

export function withSubjectFlags(command: Command): Command {
  return command
    .option('--ip <address>', 'the subject is this address')
    .option(
      '--key <key>',
      "the key given to createLimiter, or what the rule's by function returns; once for each function",
      (key, keys: string[] = []) => [...keys, key],
    )
    .option('--caller <id>', 'the subject is this caller')
    .option('--pool <id>', "the subject is this pool; with --caller, the caller's pool")
    .option('--no-pool', 'the caller is in no pool')
    .option('--plan <plan>', "the caller's or the pool's plan")
    .option('--billing-day <day>', "the caller's or the pool's billing day")
}

/** The subject that the flags name under `rules`. */
export async function toSubject(
  { ip, key, caller, pool, plan, billingDay }: SubjectFlags,
  operator: Operator,
  { rules, isLimiter }: Pick<Session, 'rules' | 'isLimiter'>,
): Promise<Subject> {
  // The bare key of `consume(key)` is the caller's id under a rule by caller.
  const isBareKey =
    isLimiter && key?.length === 1 && (ip ?? caller ?? pool ?? plan ?? billingDay) === undefined
  if (isBareKey && !rules.some(({ by }) => by.includes('variable'))) return key[0] as Subject
  if (pool === false && caller === undefined) throw new WrongCall('--no-pool goes with --caller.')
  if (pool !== false && (plan ?? billingDay) === undefined) return { ip, key, caller, pool }
  if (caller === undefined) {
    if (!pool) throw new WrongCall('--plan and --billing-day go with --caller or --pool.')
    return { ip, key, pool: { id: pool, plan, billingDay } }
  }
  // The limiter takes a caller object with no pool to be in none. Asked by the id alone, it throws if it cannot tell.
  const byPool = rules.find(({ by }) => by.join() === 'pool')
  if (byPool && pool === undefined) await operator.peek(byPool.name, { caller })
  return { ip, key, caller: { id: caller, plan, billingDay, pool: pool === false ? null : pool } }
}

const REMEDIES: Record<string, string> = {
  pool: 'Give --pool, or --no-pool for a caller in none, or add lookup to the config.',
  billingDay: 'Give --billing-day, or add lookup to the config.',
  limits: "Have lookup give it in the caller's limits.",
}

/** The limiter's message about a `missing` part of a subject, with the remedy as flags. */
export function inFlags(message: string, missing: string | undefined): string {
  const remedy = missing && REMEDIES[missing]
  if (remedy) return `${message.slice(0, message.lastIndexOf(' Pass '))} ${remedy}`
  const toFlags = (_: string, fields: string) => `Give --${fields.replaceAll(', ', ' and --')}.`
  return message.replace(/Pass \{ ([\w, ]+) \} as the subject\./, toFlags)
}

/** 'caller acme', 'pool org-7', '203.0.113.0/24'. */
export function subjectText({
  ip,
  caller,
  pool,
  key,
}: Partial<Record<keyof Override['subject'], unknown>>): string {
  const member = typeof caller === 'object' ? undefined : caller
  const group = typeof caller === 'object' ? Object(caller).pool : pool
  const parts = [
    member && `caller ${idText(`${member}`)}`,
    group && `pool ${idText(`${group}`)}`,
    ip,
    key && `key with digest ${key}`,
  ]
  return parts.filter(Boolean).join(', ') || 'everyone'
}

/** A line that can be pasted into a shell. A field such as `billingDay` becomes its flag. */
export function commandLine(words: readonly string[], flags: object): string {
  const given = Object.entries(flags).flatMap(([field, values]) => {
    const flag = field.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)
    if (values === false) return `--no-${flag}`
    return [values ?? []].flat().flatMap((value) => [`--${flag}`, value])
  })
  return ['slidegate', ...words, ...given].map(quoted).join(' ')
}

function quoted(word: string): string {
  if (/^[\w@%+:,./-]+$/.test(word)) return word
  if (printable(word) === word) return `'${word.replaceAll("'", "'\\''")}'`
  return `$'${printable(word.replace(/['\\]/g, '\\$&'))}'`
}
