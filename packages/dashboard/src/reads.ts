import { checkCount } from '../../internal/src/check.js'
import type { Call } from './call.js'
import { allEntries, kindOf, matching } from './entries.js'
import { explain } from './explain.js'
import { hopsOf } from './incoming.js'
import { ruleNamed, ruleWithId, withControls } from './limiters.js'
import { PAGE_SIZE, SPANS } from './protocol.js'

/** How many of the heaviest and the most refused are listed for one rule. */
const LISTED = 25

/** What the page may ask for under either role. */
export const reads = {
  async about({ limiters, role }: Call) {
    const all = await limiters.now()
    const stores = all.map(({ store }) => store)
    return {
      role,
      rules: all.flatMap(({ rules }) => rules),
      store: (['down', 'up'] as const).find((state) => stores.includes(state)) ?? ('memory' as const),
      controls: all.some(({ controls }) => controls),
      activity: all.some(({ activity }) => activity),
    }
  },

  /** Of one rule with its lists, or of every rule with only the first of each list. */
  async activity({ limiters, parameters }: Call) {
    const last = parameters.choice('last', SPANS)
    const id = parameters.text('rule')
    const all = await limiters.known()
    const only = id === undefined ? undefined : ruleWithId(all, id).limiter
    const asked = all.filter(({ activity, limiter }) => activity && limiter === (only ?? limiter))
    const length = only ? LISTED : 1

    const answers = await Promise.all(
      asked.map(async (watched) => {
        const { processes, rules } = await watched.limiter.activity({ last })
        const listed = rules.map(({ rule, heaviest, mostRefused, ...counts }) => ({
          ...counts,
          id: ruleNamed(watched, rule)?.id,
          heaviest: heaviest.slice(0, length),
          mostRefused: mostRefused.slice(0, length),
        }))
        return { processes, listed }
      }),
    )
    return {
      processes: Math.max(0, ...answers.map(({ processes }) => processes)),
      rules: answers.flatMap(({ listed }) => listed).filter((rule) => !only || rule.id === id),
    }
  },

  subject: async ({ limiters, parameters }: Call) => explain(await limiters.known(), parameters.who()),

  async controls({ limiters, parameters }: Call) {
    const wanted = checkCount('page', parameters.text('page') ?? 1, 1)
    const all = withControls(await limiters.known())
    const entries = await allEntries(all)
    const count = (kind: ReturnType<typeof kindOf>) =>
      entries.filter((entry) => kindOf(entry) === kind).length
    const found = matching(entries, parameters.text('search') ?? '', all)
    const page = Math.min(wanted, Math.ceil(found.length / PAGE_SIZE) || 1)
    return {
      bans: count('ban'),
      overrides: count('override'),
      limits: count('changed limit'),
      found: found.length,
      page,
      entries: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    }
  },

  /** What a ban on an address would cover, and why the operator may not want that. */
  async reach({ limiters, parameters, request }: Call) {
    const ip = parameters.required('ip')
    const previews = withControls(await limiters.known()).map(({ limiter }) => limiter.previewBan(ip))
    const isCovered = (address: string) => previews.some(({ covers }) => covers(address))
    const [own = '', ...proxies] = hopsOf(request)
    const warnings: string[] = []
    if (isCovered(own)) warnings.push(`This covers your own address, ${own}. You could shut yourself out.`)
    if (previews.some(({ coversProxy }) => coversProxy) || proxies.some(isCovered))
      warnings.push(
        'This covers a trusted proxy. It could refuse everyone whose requests pass through there.',
      )
    return { range: previews[0]?.range, warnings }
  },
}
