import { createModel, NO_LIMIT } from '../stores/model.js'
import { asNumber, bucketName, isCounted, limitOf, planOf, resettable } from './policy.js'

const DAY_MS = 86_400_000

/** A whole policy, said plainly, over the model of the window that the stores are compared with. */
export function policyModel(rules) {
  const counts = createModel({ leases: false })
  const bans = new Map()
  const overrides = new Map()
  /** By rule and plan. */
  const limits = new Map()
  /** When each bucket has been reset. */
  const resets = new Map()
  /** Until when each share of a bucket has been warned of. */
  const warned = new Map()
  /** The shares that the latest step left a bucket at or above. */
  const reached = []
  const totals = rules.map(({ name }) => ({ rule: name, admitted: 0, refused: 0 }))
  const refusals = { limit: 0, banned: 0, unavailable: 0, preflight: 0 }
  const totalOf = ({ name }) => totals.find(({ rule }) => rule === name)
  const resetsOf = ({ quota, subject }) => resets.get(`${quota.id} ${subject}`) ?? []
  const markerOf = ({ quota, subject, limit }, share) =>
    `${quota.id} ${subject} ${limit} ${resetsOf({ quota, subject }).length} ${share}`
  const leftOfDay = () => DAY_MS - (Date.now() % DAY_MS)
  const banName = ({ banned, person }) => banned.caller ?? `ip ${person.group}`

  /** The controls that may set the person's limit under the rule, whether or not they are in force. */
  const controlsOn = (rule, person) => [
    overrides.get(bucketName(rule, person)),
    limits.get(`${rule.name} ${planOf(rule, person)}`),
  ]

  function limitAt(time, rule, person) {
    const [override, changed] = controlsOn(rule, person).map((each) =>
      each?.until > time ? each : undefined,
    )
    return override?.limit ?? (changed?.limit ?? limitOf(rule, person)) + (override?.add ?? 0)
  }

  /** How long it is until a control lapses and leaves room for the bucket's cost. */
  function untilRoom(bucket) {
    const { rule, person, cost } = bucket
    const hasRoom = (time) => time > Date.now() && usedOf(bucket) + cost <= limitAt(time, rule, person)
    return (
      Math.min(
        ...controlsOn(rule, person)
          .map((each) => each?.until)
          .filter(hasRoom),
      ) - Date.now()
    )
  }

  function bucketOf(rule, person, costs = {}) {
    const subject = bucketName(rule, person)
    const quota = {
      id: rule.period ? Math.floor(Date.now() / DAY_MS) : 0,
      windowMs: rule.period ? 2 * DAY_MS : (rule.window ?? 0),
      blockMs: rule.blockFor ?? 0,
      shadow: rule.shadow,
    }
    const shownLimit = limitAt(Date.now(), rule, person)
    return {
      rule,
      person,
      quota,
      subject,
      shownLimit,
      limit: Math.min(shownLimit, NO_LIMIT),
      cost: costs[rule.name] ?? 1,
    }
  }

  function usedOf(bucket) {
    const limit = Number.MAX_SAFE_INTEGER
    return limit - counts.decide([{ ...bucket, limit }], 'peek', Date.now()).verdicts[0].available
  }

  /**
   * A marker names its bucket's last reset, which a store forgets a window after the last hit. So a threshold that came
   * with no hit may come again from then on.
   */
  function noteShares(bucket, isHit) {
    const used = usedOf(bucket)
    for (const share of bucket.rule.warnAt ?? []) {
      const { until, mayRepeat } = warned.get(markerOf(bucket, share)) ?? {}
      const isDue = !(until > Date.now())
      if (used / bucket.limit >= share && (isDue || mayRepeat))
        reached.push({ bucket, share, isDue, mayRepeat: !isHit && resetsOf(bucket).length > 0 })
    }
  }

  /** What a decision would say of the bucket. */
  function standing(bucket, { refusal, available, blockedMs, waitMs }, spent) {
    const { rule, subject, shownLimit: limit, cost } = bucket
    const shortMs = refusal === 'limit' ? Math.min(waitMs, Math.max(blockedMs, untilRoom(bucket))) : waitMs
    const retryAfterMs = rule.period ? Math.min(shortMs, leftOfDay()) : shortMs
    return {
      subject,
      cost,
      isWindow: !rule.concurrency,
      numbers: {
        allowed: !refusal,
        reason: refusal,
        rule: rule.name,
        limit,
        // A refusal that no wait can end is repeated from memory, while the count may fall.
        ...(refusal !== 'never' && { used: usedOf(bucket) }),
        remaining: blockedMs > 0 ? 0 : Number.isFinite(limit) ? available - (spent ? cost : 0) : limit,
        retryAfterMs: refusal === 'never' ? Number.POSITIVE_INFINITY : retryAfterMs,
      },
    }
  }

  /** Gives the call's standing under each rule that binds it, and with `'charge'`, a charge for each rule. */
  function decide(person, costs, mode) {
    const now = Date.now()
    const bannedMs = Math.max(
      ...[person.caller?.id, `ip ${person.group}`].map((name) => (bans.get(name) ?? 0) - now),
    )
    if (bannedMs > 0) {
      const numbers = { allowed: false, reason: 'banned', rule: rules[0].name, retryAfterMs: bannedMs }
      if (mode === 'charge') refusals.banned++
      return { allowed: false, standings: [{ numbers }], charges: [] }
    }
    const buckets = rules
      .map((rule) => bucketOf(rule, person, costs))
      .filter(({ rule, shownLimit }) => isCounted(rule, shownLimit))
    const { verdicts, hits } = counts.decide(buckets, mode, now)
    const allowed = verdicts.every(({ refusal }, i) => !refusal || buckets[i].quota.shadow)
    if (mode === 'charge' && !allowed) refusals.limit++
    for (const [i, bucket] of mode === 'charge' ? buckets.entries() : []) {
      if (verdicts[i].refusal) totalOf(bucket.rule).refused++
      else if (allowed) totalOf(bucket.rule).admitted++
      noteShares(bucket, hits[i] !== undefined)
    }
    return {
      allowed,
      standings: buckets.flatMap((bucket, i) =>
        bucket.quota.shadow ? [] : standing(bucket, verdicts[i], allowed),
      ),
      charges: buckets.flatMap((bucket, i) =>
        allowed && !verdicts[i].refusal ? { bucket, hit: hits[i], resets: resetsOf(bucket).length } : [],
      ),
    }
  }

  /** `costOf` gives a rule's final cost, or undefined to leave its charge as it is. */
  function close(charges, costOf) {
    for (const charge of charges) {
      const { bucket, hit, isClosed } = charge
      const extra = costOf(bucket.rule) - bucket.cost
      if (isClosed || Number.isNaN(extra)) continue
      charge.isClosed = true
      if (extra < 0) counts.giveBack({ ...bucket, cost: -extra }, hit, Date.now())
      if (extra <= 0) continue
      if (charge.resets === resetsOf(bucket).length)
        counts.add(bucket, { hits: [{ ageMs: 0, cost: extra }], blockedMs: 0 }, Date.now())
      noteShares(bucket, charge.resets === resetsOf(bucket).length)
    }
  }

  return {
    decide,
    totals: { rules: totals, refusals },
    /** A store may forget a reset a window later, and then no longer voids the settlement of an earlier charge. */
    mayBeUnvoided: (charges) =>
      charges.some(
        ({ bucket, resets }) => resetsOf(bucket).slice(resets).at(-1) + bucket.quota.windowMs <= Date.now(),
      ),
    settle: (charges, costs) => close(charges, ({ name }) => costs[name]),
    refund: (charges) => close(charges, ({ concurrency }) => (concurrency ? undefined : 0)),
    end: (charges) => close(charges, ({ concurrency }) => (concurrency ? 0 : undefined)),

    /** What is wrong with the `'threshold'` events of the latest step. Each share that it found reached must have one. */
    checkThresholds(events) {
      const shares = reached.splice(0)
      const isOf = ({ bucket, share }, event) => event.rule === bucket.rule.name && event.share === share
      const extra = events.filter(
        (event, i) =>
          !shares.some((each) => isOf(each, event)) ||
          events.findIndex(({ rule, share }) => rule === event.rule && share === event.share) < i,
      )
      const raised = shares.filter((each) => events.some((event) => isOf(each, event)))
      for (const { bucket, share, mayRepeat } of raised)
        warned.set(markerOf(bucket, share), { until: Date.now() + bucket.quota.windowMs, mayRepeat })
      return [...extra, ...shares.filter((each) => each.isDue && !raised.includes(each))]
    },

    change(change) {
      const { kind, person, rule, limit, add, plan, forMs = leftOfDay() } = change
      const until = Date.now() + forMs
      for (const each of kind === 'reset' ? resettable(rules) : []) {
        const bucket = bucketOf(each, person)
        counts.reset(bucket, Date.now())
        resets.set(`${bucket.quota.id} ${bucket.subject}`, [...resetsOf(bucket), Date.now()])
      }
      if (kind === 'ban') bans.set(banName(change), Math.max(until, bans.get(banName(change)) ?? 0))
      if (kind === 'unban') bans.delete(banName(change))
      if (kind === 'override') overrides.set(bucketName(rule, person), { limit: asNumber(limit), until })
      if (kind === 'add') overrides.set(bucketName(rule, person), { add, until })
      if (kind === 'setLimit') limits.set(`${rule.name} ${plan}`, { limit: asNumber(limit), until })
      if (kind === 'clearLimit') limits.delete(`${rule.name} ${plan}`)
      if (kind === 'clearOverride') overrides.delete(bucketName(rule, person))
    },
  }
}
