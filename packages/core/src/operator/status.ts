import { digest } from '../../../internal/src/digest.js'
import { Charge } from '../charge/charge.js'
import { compileRanges, readAddress, readRange } from '../engine/address.js'
import { covers, spellRange } from '../engine/controls/bans.js'
import type { Engine } from '../engine/engine.js'
import type { Setup } from '../engine/setup.js'
import type { CompiledRule } from '../rules/rule.js'
import { type RuleSummary, summaryOf } from '../rules/summary.js'
import { knowledgeOf } from '../shared/context.js'
import type { ControlList } from './control-list.js'
import type { Front } from './front.js'
import { type ChangedLimit, toChangedLimit } from './shown-controls.js'
import { isUsed } from './unused.js'

export interface Status {
  /** As the config has them. */
  rules: RuleSummary[]
  /** What `setLimit` has changed of those, as this process enforces it. */
  limits: ChangedLimit[]
  /** Whether a shared store answered just now, and is not overloaded. */
  store: 'up' | 'down' | 'memory'
  /** Whether these options are on. */
  controls: boolean
  activity: boolean
  lookup: boolean
  /** Whether it knows callers: a middleware needs `identify` for that. */
  identifies: boolean
}

export interface BanPreview {
  /** The ban as the list would show it. An IPv6 address stands for its whole prefix. */
  range: string
  /** Whether it has an address in common with the list in `trustProxy`. */
  coversProxy: boolean
  /** How much of it is in `exemptIps`, which no ban reaches. */
  exempt: 'all' | 'some' | 'none'
  covers(address: string): boolean
}

/** For tools that show a limiter, such as the dashboard. Neither changes anything. */
export interface StatusMethods {
  /** The rules, the features that are on, and whether the store answers. */
  status(): Promise<Status>
  /** What a ban on an address or a CIDR would cover. */
  previewBan(ip: string): BanPreview
}

export function statusMethods(
  engine: Engine,
  list: ControlList | undefined,
  rules: readonly CompiledRule[],
  setup: Setup,
  { identifies, exempts, exemptIps = [], proxies = [] }: Omit<Front<unknown>, 'visitOf'>,
): StatusMethods {
  const { store, controls, activity, lookup, ipv6Prefix, clock, defer } = setup

  /** Compiled by the first `previewBan`, which most apps never call. */
  let lists: Record<'isProxy' | 'isExempt', ReturnType<typeof compileRanges>> | undefined

  /** Finds out by peeking at a bucket that no request uses. */
  async function storeAnswers(): Promise<boolean> {
    const rule = rules[0] as CompiledRule
    const charge = new Charge(rule, rule.sharedQuota, digest('status'), 1, 1)
    await engine.decider.decide([charge], 'peek', defer, clock.now())
    return !charge.decision.degraded && !knowledgeOf(store).nodes.isAnyOverloaded()
  }

  return {
    async status() {
      await engine.controls?.refresh(defer)
      const changed = list?.inCopy((kind) => kind === 'limit') ?? []
      const limits = changed.flatMap((entry) => (isUsed(entry, rules, setup) ? toChangedLimit(entry) : []))
      const state = store.inProcess ? 'memory' : (await storeAnswers()) ? 'up' : 'down'
      return {
        rules: rules.map(summaryOf),
        limits,
        store: state,
        controls,
        activity,
        lookup: lookup !== undefined,
        identifies,
      }
    },

    previewBan(ip) {
      const range = spellRange(ip, ipv6Prefix)
      const banned = readRange(range, ipv6Prefix)
      lists ??= {
        isProxy: compileRanges('trustProxy', proxies),
        isExempt: compileRanges('exemptIps', exemptIps),
      }
      const { isProxy, isExempt } = lists
      const overlaps = (isListed: typeof isProxy) =>
        banned !== undefined && isListed(banned.address, banned.bits)
      return {
        range,
        coversProxy: overlaps(isProxy),
        exempt: exempts?.(ip) ? 'all' : overlaps(isExempt) ? 'some' : 'none',
        covers: (written) => covers({ ip: range }, { address: readAddress(written, ipv6Prefix) }),
      }
    },
  }
}
