import {
  checkDuration,
  checkKeys,
  type Duration,
  invalid,
  misplaced,
  type WholeNumber,
} from '../../../internal/src/check.js'
import { subjectUnder } from '../engine/charges.js'
import { spellRange } from '../engine/controls/bans.js'
import type { BanSubject, Target } from '../engine/controls/control.js'
import { bucketName } from '../engine/controls/controls.js'
import type { Setup } from '../engine/setup.js'
import { checkComplete, readSubject, type Subject } from '../engine/subject.js'
import type { Visit } from '../engine/visit.js'
import { ALLOWANCES, type Allowance, readAllowance } from '../rules/caller.js'
import type { CompiledRule } from '../rules/rule.js'
import { ruleNamed } from '../rules/rule-list.js'
import type { ControlList } from './control-list.js'
import type { Finder } from './finder.js'
import type { Front } from './front.js'
import {
  type Ban,
  type Override,
  soonestFirst,
  toBan,
  toEventSubject,
  toOverride,
  toShow,
  toStore,
} from './shown-controls.js'

export interface ChangeOptions {
  /**
   * For other operators, in at most 500 characters. The change's event has it.
   * @default none
   */
  note?: string | undefined
}

export interface BanOptions extends ChangeOptions {
  /** How long it lasts, or `'forever'`. Required. */
  for: Duration
}

export interface OverrideOptions extends ChangeOptions {
  /** The limit, or concurrency, to use instead. Required. */
  limit: Allowance | WholeNumber
  /**
   * How long it lasts.
   * @default 'forever': until it is cleared
   */
  for?: Duration | undefined
}

const BANNABLE = ['ip', 'caller', 'pool'] as const
type Part = (typeof BANNABLE)[number]

/** One of these: an address or a CIDR, a caller, or a pool. */
type Bannable = {
  [One in Part]: Record<One, NonNullable<Subject[One]>> & { [Other in Exclude<Part, One>]?: undefined }
}[Part]

/** These need `controls: true`. A change rejects if the store could not be told. */
export interface ControlMethods<Who = Subject> {
  /** Refuses the subject's requests under every rule. It replaces a ban on the same subject, unless that is longer. */
  ban(subject: Bannable, options: BanOptions): Promise<void>
  /** Resolves to whether there was a ban on that very subject. */
  unban(subject: Bannable, options?: ChangeOptions): Promise<boolean>
  /** Gives a subject another limit under one rule. It wins over `limits` and `plans`, and keeps the history. */
  override(rule: string, subject: Who, options: OverrideOptions): Promise<void>
  /** Resolves to whether there was an override. */
  clearOverride(rule: string, subject?: Who, options?: ChangeOptions): Promise<boolean>
  /** All that are in force on this store, the soonest to lapse first. */
  listControls(): Promise<{ bans: Ban[]; overrides: Override[] }>
}

const LONGEST_NOTE = 500

export function controlMethods<Who>(
  list: ControlList | undefined,
  rules: readonly CompiledRule[],
  setup: Setup,
  front: Front<Who>,
  finder: Finder,
): ControlMethods<Who> {
  const { ipv6Prefix, reporter } = setup

  function controls(): ControlList {
    if (list) return list
    throw new TypeError('slidegate: bans and overrides are off. Add controls: true to the options.')
  }

  /** `find` may look a caller or a pool up, which checks its id and gives it as requests have it. */
  async function targetOfBan(given: Bannable, find: (visit: Visit) => Promise<Visit>) {
    checkKeys('the subject of a ban', given, BANNABLE)
    if (BANNABLE.filter((part) => (given[part] ?? undefined) !== undefined).length !== 1)
      throw new TypeError('slidegate: a ban is on either { ip }, { caller } or { pool }. Pass one of them.')
    if (given.ip !== undefined) return banTarget({ ip: spellRange(given.ip, ipv6Prefix) })
    const { caller, isPool } = await find(readSubject(given, rules, setup))
    return banTarget(isPool ? { pool: `${caller?.pool}` } : { caller: `${caller?.id}` })
  }

  const visitUnder = (rule: CompiledRule, who: Who | undefined) => checkComplete(front.visitOf(who, [rule]))

  return {
    async ban(given, options) {
      const { change } = controls()
      checkKeys('the options of ban', options, ['for', 'note'])
      const note = noteIn(options)
      const forMs = checkLength(options.for)
      const target = await targetOfBan(given, finder.lookUpOrThrow)
      if (given.ip !== undefined && front.exempts?.(given.ip))
        throw invalid(
          'subject.ip',
          given.ip,
          'It is in exemptIps, which no ban reaches: take it out of there first',
        )
      await change(target, { ...target, note }, forMs)
      reporter.emit({ type: 'control', action: 'ban', subject: target.subject, note, forMs })
    },

    async unban(given, options = {}) {
      const { change } = controls()
      const note = noteIn(options)
      const target = await targetOfBan(given, async (visit) => visit)
      if (!(await change(target))) return false
      reporter.emit({ type: 'control', action: 'unban', subject: target.subject, note })
      return true
    },

    async override(name, who, options) {
      const { change } = controls()
      const rule = ruleNamed(rules, name)
      const given = visitUnder(rule, who)
      checkKeys('the options of override', options, ['limit', 'for', 'note'])
      const note = noteIn(options)
      const limit = readAllowance(options.limit)
      if (limit === undefined) throw invalid('limit', options.limit, `Use ${ALLOWANCES}`)
      const forMs = checkLength(options.for ?? 'forever')
      const visit = await finder.lookUpOrThrow(given)
      await finder.checkPool(visit)
      const target = overrideTarget(rule, visit)
      await change(target, { ...target, subject: toStore(toShow(rule, visit)), limit, note }, forMs)
      const subject = toEventSubject(rule, visit)
      reporter.emit({ type: 'control', action: 'override', subject, note, rule: name, limit, forMs })
    },

    async clearOverride(name, who, options = {}) {
      const { change } = controls()
      const rule = ruleNamed(rules, name)
      const note = noteIn(options)
      async function clear(visit: Visit): Promise<boolean> {
        if (!(await change(overrideTarget(rule, visit)))) return false
        reporter.emit({
          type: 'control',
          action: 'clearOverride',
          subject: toEventSubject(rule, visit),
          note,
          rule: name,
        })
        return true
      }
      // Try the subject as given before `lookup`: the caller may have been deleted, or joined a pool, since the override.
      const given = visitUnder(rule, who)
      if (await clear(given)) return true
      const found = await finder.lookUp(given)
      return found !== given && clear(found)
    },

    async listControls() {
      const entries = await controls().entries()
      entries.sort(soonestFirst)
      return { bans: entries.flatMap(toBan), overrides: entries.flatMap(toOverride) }
    },
  }
}

function banTarget(subject: BanSubject) {
  return { kind: subject.pool === undefined ? 'ban' : 'pool-ban', subject } as const
}

function overrideTarget(rule: CompiledRule, visit: Visit) {
  const bucket = bucketName(rule, subjectUnder(rule, visit))
  return { kind: 'override', rule: rule.quota.name, bucket } satisfies Target
}

function checkLength(length: unknown): number | undefined {
  return /^\s*forever\s*$/i.test(String(length)) ? undefined : checkDuration('for', length)
}

export function noteIn({ note: given }: ChangeOptions): string | null {
  const note = given ?? null
  if (note === null || (typeof note === 'string' && note.length <= LONGEST_NOTE)) return note
  throw misplaced('note', note, `Use text of at most ${LONGEST_NOTE} characters`)
}
