import { digest, LEASE_MS } from 'slidegate'
import { DEADLINE_MS, RULES } from './episode.js'

/** From a fault's end: its slowest reply, the next probe, and the write-back. */
const HEALS_MS = 2500
/** A refund reaches other processes within a second. */
const SPREADS_MS = 1100

const {
  limit,
  quota: { windowMs },
} = RULES.window
const sum = (list, amount) => list.reduce((total, item) => total + amount(item), 0)

/**
 * Checks a whole history against the model: a list of hits. Nobody knows just when the store took a request, so
 * an admission is held to the least that can have been in use, and a refusal to the most.
 */
export function violationsIn({ requests, faults, resets, network, atEnd }) {
  const found = []
  const during = (from, to, kind) =>
    faults.some((fault) => fault.from <= to && fault.to >= from && (!kind || fault.kind === kind))
  const strays = (rule, key, since = 0) =>
    sum(network.strays, (stray) =>
      stray.quota.id === rule && stray.subject === digest(key) && stray.at > since ? stray.cost : 0,
    )

  for (const request of requests) {
    const { key, cost, askedAt, answeredAt, refusal } = request
    const report = (text) => found.push(`${text}: ${JSON.stringify(request)}`)
    if (!(answeredAt - askedAt <= DEADLINE_MS + 100) && !during(askedAt, answeredAt, 'stall'))
      report('waited too long')

    const others = requests.filter(
      (other) =>
        other !== request &&
        other.key === key &&
        other.askedAt > askedAt - 12_000 &&
        other.askedAt <= answeredAt,
    )
    const healed = !during(askedAt - HEALS_MS, answeredAt)
    const complete = !during(askedAt - windowMs - HEALS_MS, answeredAt, 'restart')

    if (!refusal) {
      const from = Math.max(
        answeredAt - windowMs,
        ...resets.filter((reset) => reset.key === key && reset.by < answeredAt + 5000).map(({ by }) => by),
      )
      const least = (other) => {
        if (other.refusal || other.answeredAt >= askedAt || other.askedAt <= from) return 0
        return other.endedAt <= answeredAt ? Math.min(other.cost, other.finalCost) : other.cost
      }
      if (sum(others, (other) => (other.process === request.process ? least(other) : 0)) + cost > limit)
        report('one process passed the limit')
      if (healed && complete && sum(others, least) + cost > limit) report('the limit was passed')
    } else if (healed) {
      // A hit that was written back over a slow connection is logged that much later.
      const from = askedAt - windowMs - (during(askedAt - windowMs - HEALS_MS, askedAt) ? 3700 : 20)
      const undecided = (other) => other.answeredAt > askedAt - 20
      // Across shards, a request that another rule refuses is charged and then refunded. That refund has to spread too.
      const mayBeRemembered = (other) =>
        network.sharded &&
        answeredAt === askedAt &&
        other.refusal !== 'limit' &&
        other.answeredAt > askedAt - SPREADS_MS
      const most = (other) => {
        if (other.refusal) return undecided(other) || mayBeRemembered(other) ? other.cost : 0
        const kept = other.endedAt < askedAt - SPREADS_MS ? Math.min(other.cost, other.finalCost) : other.cost
        return (
          (other.answeredAt > from ? kept : 0) +
          (other.endedAt > from ? Math.max(0, other.finalCost - other.cost) : 0)
        )
      }
      const holds = (other) => Number(other.refusal ? undecided(other) : other.endedAt > askedAt - 20)
      const isTrue =
        refusal === 'limit'
          ? sum(others, most) + strays('window', key, from - windowMs) + cost > limit
          : sum(others, holds) + strays('slots', key, askedAt - LEASE_MS) >= RULES.slots.limit
      if (!isTrue) report('refused falsely')
    }
  }

  for (const { key, metered, slots } of atEnd) {
    const settled = sum(requests, (request) =>
      request.key === key && !request.refusal ? request.finalCost : 0,
    )
    const least = network.restarts > 0 ? 0 : settled
    if (!(metered >= least && metered <= settled + strays('meter', key)))
      found.push(`${key} recorded ${metered}, but settled ${settled}`)
    if (slots > strays('slots', key)) found.push(`${key} still holds ${slots} slots`)
  }
  if (network.overRefunds > 0) found.push('a charge was given back twice')
  return found
}
