import { checkFor, checkKeys, type Duration, invalid } from '../../../internal/src/check.js'
import { spellRange } from '../engine/controls/bans.js'
import type { BanSubject } from '../engine/controls/control.js'
import { readSubject, type Subject } from '../engine/subject.js'
import type { Visit } from '../engine/visit.js'
import { type ChangeOptions, noteIn } from './change-options.js'
import type { ControlParts } from './control-parts.js'

export interface BanOptions extends ChangeOptions {
  /** How long it lasts, or `'forever'`. Required. */
  for: Duration
}

const BANNABLE = ['ip', 'caller', 'pool'] as const
type Part = (typeof BANNABLE)[number]

/** One of these: an address or a CIDR, a caller, or a pool. */
type Bannable = {
  [One in Part]: Record<One, NonNullable<Subject[One]>> & { [Other in Exclude<Part, One>]?: undefined }
}[Part]

export interface BanMethods {
  /** Refuses the subject's requests under every rule. It replaces a ban on the same subject, unless that is longer. */
  ban(subject: Bannable, options: BanOptions): Promise<void>
  /** Resolves to whether there was a ban on that very subject. */
  unban(subject: Bannable, options?: ChangeOptions): Promise<boolean>
}

export function banMethods<Who>({ controls, rules, setup, front, finder }: ControlParts<Who>): BanMethods {
  const { ipv6Prefix, reporter } = setup

  /** `find` may look a caller or a pool up, which checks its id and gives it as requests have it. */
  async function targetOf(given: Bannable, find: (visit: Visit) => Promise<Visit>) {
    if (Object(given).key !== undefined)
      throw new TypeError(
        'slidegate: a key cannot be banned, as it belongs to one rule. Override its limit to 0: override(rule, { key }, { limit: 0 }).',
      )
    checkKeys('the subject of a ban', given, BANNABLE)
    if (BANNABLE.filter((part) => (given[part] ?? undefined) !== undefined).length !== 1)
      throw new TypeError('slidegate: a ban is on either { ip }, { caller } or { pool }. Pass one of them.')
    if (given.ip !== undefined) return banTarget({ ip: spellRange(given.ip, ipv6Prefix) })
    const { caller, isPool } = await find(readSubject(given, rules, setup))
    return banTarget(isPool ? { pool: `${caller?.pool}` } : { caller: `${caller?.id}` })
  }

  return {
    async ban(given, options) {
      const { change } = controls()
      checkKeys('the options of ban', options, ['for', 'note'])
      const note = noteIn(options)
      const forMs = checkFor(options.for, reporter)
      const target = await targetOf(given, finder.lookUpOrThrow)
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
      const target = await targetOf(given, async (visit) => visit)
      if (!(await change(target))) return false
      reporter.emit({ type: 'control', action: 'unban', subject: target.subject, note })
      return true
    },
  }
}

function banTarget(subject: BanSubject) {
  return { kind: subject.pool === undefined ? 'ban' : 'pool-ban', subject } as const
}
