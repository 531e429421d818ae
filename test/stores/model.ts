import { HINT_MS, LEASE_MS } from 'slidegate'

export const NO_LIMIT = 2 ** 53

const sum = (hits) => hits.reduce((total, hit) => total + hit.cost, 0)

const sliceOf = ({ limit, quota }) => (limit > 1000 ? Math.max(1, Math.floor(quota.windowMs / 1000)) : 1)
const loggedAt = (bucket, time) => Math.ceil(time / sliceOf(bucket)) * sliceOf(bucket)

/** The design, said as plainly as possible: a list of hits for each bucket, searched by brute force. */
export function createModel({ leases }) {
  const states = new Map()

  function stateOf({ quota, subject }) {
    const key = `${quota.id} ${subject}`
    if (!states.has(key)) states.set(key, { hits: [], blockedUntil: 0, resetAt: 0 })
    return states.get(key)
  }

  const liveAt = (bucket, time) => stateOf(bucket).hits.filter((hit) => hit.until > time)
  const fitsAt = (bucket, time) =>
    bucket.cost === 0 || sum(liveAt(bucket, time)) + bucket.cost <= bucket.limit

  function untilOf(bucket, now) {
    const { windowMs } = bucket.quota
    if (windowMs === 0) return leases ? now + LEASE_MS : Number.POSITIVE_INFINITY
    return Math.max(loggedAt(bucket, now) + windowMs, ...liveAt(bucket, now).map((hit) => hit.until))
  }

  function judge(bucket, mode, now) {
    const { quota, limit, cost } = bucket
    const live = liveAt(bucket, now)
    const found = {
      refusal: undefined,
      available: Math.max(0, limit - sum(live)),
      over: Math.max(0, sum(live) - limit),
      resetMs: quota.windowMs === 0 ? 0 : (live[0]?.until ?? untilOf(bucket, now)) - now,
      waitMs: 0,
      blockedMs: limit === NO_LIMIT ? 0 : Math.max(0, stateOf(bucket).blockedUntil - now),
    }
    if (limit === 0 || cost > limit) return { ...found, refusal: 'never' }
    if (found.blockedMs === 0 && fitsAt(bucket, now)) return found
    if (quota.windowMs === 0) return { ...found, refusal: 'concurrency', waitMs: HINT_MS }
    const blockedMs = found.blockedMs || (mode === 'charge' ? quota.blockMs : 0)
    const moment = [now, ...live.map((hit) => hit.until)].find((time) => fitsAt(bucket, time))
    const refusal = found.blockedMs > 0 ? 'blocked' : 'limit'
    return { ...found, refusal, blockedMs, waitMs: Math.max(moment - now, blockedMs) }
  }

  return {
    /** The verdicts, and the hit made in each bucket, if any. */
    decide(buckets, mode, now) {
      const verdicts = buckets.map((bucket) => judge(bucket, mode, now))
      const admitted = verdicts.every(({ refusal }, i) => !refusal || buckets[i].quota.shadow)
      const hits = buckets.map((bucket, i) => {
        if (mode === 'peek') return undefined
        const state = stateOf(bucket)
        if (verdicts[i].refusal === 'limit') state.blockedUntil = now + bucket.quota.blockMs
        if (!admitted || verdicts[i].refusal || bucket.cost === 0) return undefined
        const hit = { until: untilOf(bucket, now), cost: bucket.cost, resetAt: state.resetAt }
        state.hits = [...liveAt(bucket, now), hit]
        return hit
      })
      return { verdicts, hits }
    },
    /** Takes `bucket.cost` off the hit. */
    giveBack(bucket, hit, now) {
      const [state, { windowMs, blockMs }] = [stateOf(bucket), bucket.quota]
      hit.cost -= bucket.cost
      state.hits = state.hits.filter(({ cost }) => cost > 0)
      const lockedAt = state.blockedUntil - blockMs
      const caused =
        hit.resetAt === state.resetAt &&
        hit.until > lockedAt &&
        hit.until - windowMs < lockedAt + sliceOf(bucket)
      if (caused && sum(liveAt(bucket, now)) < bucket.limit) state.blockedUntil = 0
    },
    /** Logs one hit and a lockout, unjudged. Returns the hit, if it counts. */
    add(bucket, { hits: [{ ageMs, cost }], blockedMs }, now) {
      const [state, { windowMs, blockMs }] = [stateOf(bucket), bucket.quota]
      const sinceReset = (ageMs) => ageMs === 0 || now - ageMs >= state.resetAt
      if (state.blockedUntil <= now && sinceReset(blockMs - blockedMs)) state.blockedUntil = now + blockedMs
      const room = Number.MAX_SAFE_INTEGER - sum(liveAt(bucket, now))
      if (ageMs >= windowMs || !sinceReset(ageMs) || Math.min(cost, room) === 0) return undefined
      const hit = {
        until: loggedAt(bucket, now - ageMs) + windowMs,
        cost: Math.min(cost, room),
        resetAt: state.resetAt,
      }
      state.hits = [...state.hits, hit].sort((a, b) => a.until - b.until)
      return hit
    },
    renew(bucket, hit, now) {
      hit.until = untilOf(bucket, now)
      if (!stateOf(bucket).hits.includes(hit)) stateOf(bucket).hits.push(hit)
    },
    reset(bucket, now) {
      const state = stateOf(bucket)
      Object.assign(state, { hits: [], blockedUntil: 0, resetAt: Math.max(now, state.resetAt + 1) })
    },
  }
}
