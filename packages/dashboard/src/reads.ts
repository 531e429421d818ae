import { checkCount } from '../../internal/src/check.js'
import { activity } from './activity.js'
import type { Call } from './call.js'
import { allEntries, kindOf, matching } from './entries.js'
import { explain } from './explain.js'
import { find } from './find.js'
import { landed } from './landed.js'
import { withControls } from './limiters.js'
import { PAGE_SIZE } from './protocol.js'
import { reach } from './reach.js'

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

  activity,
  reach,
  landed,

  find: async ({ limiters, parameters }: Call) => find(await limiters.known(), parameters.required('text')),

  subject: async ({ limiters, parameters }: Call) => explain(await limiters.known(), parameters.who()),

  async controls({ limiters, parameters }: Call) {
    const wanted = checkCount('page', parameters.text('page') ?? 1, 1)
    const all = withControls(await limiters.known())
    const { entries, failures } = await allEntries(all)
    const count = (kind: ReturnType<typeof kindOf>) =>
      entries.filter((entry) => kindOf(entry) === kind).length
    const found = matching(entries, parameters.text('search') ?? '', all)
    const page = Math.min(wanted, Math.ceil(found.length / PAGE_SIZE) || 1)
    return {
      bans: count('ban'),
      overrides: count('override'),
      limits: count('changed limit'),
      failures,
      found: found.length,
      page,
      entries: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    }
  },
}
