import { HINT_MS, LEASE_MS } from 'slidegate'

const sum = (hits) => hits.reduce((total, hit) => total + hit.cost, 0)

/** The design, said as plainly as possible: a list of hits for each bucket, searched by brute force. */
export function createModel({ leases }) {
  const states = new Map()

  function stateOf({ quota, subject }) {
    const key = `${quota.id} ${subject}`
    if (!states.has(key)) states.set(key, { hits: [], blockedUntil: 0 })
    return states.get(key)
  }

  const liveAt = (bucket, time) => stateOf(bucket).hits.filter((hit) => hit.until > time)
  const fitsAt = (bucket, time) =>
    bucket.cost === 0 || sum(liveAt(bucket, time)) + bucket.cost <= bucket.limit

  function untilOf(bucket, now) {
    const { windowMs } = bucket.quota
    if (windowMs === 0) return leases ? now + LEASE_MS : Number.POSITIVE_INFINITY
    const slice = bucket.limit > 1000 ? Math.max(1, Math.floor(windowMs / 1000)) : 1
    return Math.max(Math.ceil(now / slice) * slice + windowMs, ...liveAt(bucket, now).map((hit) => hit.until))
  }

  function judge(bucket, mode, now) {
    const { quota, limit, cost } = bucket
    const live = liveAt(bucket, now)
    const found = {
      refusal: undefined,
      available: Math.max(0, limit - sum(live)),
      resetMs: quota.windowMs === 0 ? 0 : (live[0]?.until ?? untilOf(bucket, now)) - now,
      waitMs: 0,
      blockedMs: Math.max(0, stateOf(bucket).blockedUntil - now),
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
        const hit = { at: now, until: untilOf(bucket, now), cost: bucket.cost }
        state.hits = [...liveAt(bucket, now), hit]
        return hit
      })
      return { verdicts, hits }
    },
    giveBack(bucket, hit) {
      stateOf(bucket).hits = stateOf(bucket).hits.filter((other) => other !== hit)
    },
    renew(bucket, hit, now) {
      hit.until = untilOf(bucket, now)
      if (!stateOf(bucket).hits.includes(hit)) stateOf(bucket).hits.push(hit)
    },
    reset: (bucket) => Object.assign(stateOf(bucket), { hits: [], blockedUntil: 0 }),
  }
}
