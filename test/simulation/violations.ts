// Checks the history of a storm. Nobody knows just when the store took a call, so an admission is held to the least
// that can have been in use, and a refusal to the most.

import { LEASE_MS } from 'slidegate'
import { sum } from '../engine/rig.js'
import { bucketName, isCounted, limitOf, NEW_LIMITS } from './policy.js'
import { DEADLINE_MS } from './storm.js'

/** From a fault's end: its slowest reply, the next probe, and the write-back. */
const HEALS_MS = 2500
/** A refund reaches other processes within a second, and a change of the controls within two. */
const SPREADS_MS = 1100
const CONTROLS_MS = 2100
const DAY_MS = 86_400_000
const SLOW_FAULTS = ['slow', 'repeated replies', 'too slow for its traffic']

export function violationsIn(history) {
  const { rules, calls, faults, changes, network, maxWait, evicted } = history
  const found = []
  const during = (from, to, kind) =>
    faults.some((fault) => fault.from <= to && fault.to >= from && (!kind || fault.kind === kind))
  const isHealed = ({ askedAt, answeredAt }) => !during(askedAt - HEALS_MS, answeredAt)
  /** The earliest that a call can have been charged. One that waited was charged by its last attempt. */
  const sentAt = (call) => (isHealed(call) ? Math.max(call.askedAt, call.answeredAt - 50) : call.askedAt)

  /** Each bucket: its calls, and the changes to it. */
  const buckets = history.atEnd.map(({ rule, person, subject, used }) => {
    const name = bucketName(rule, person)
    const isHere = (each) => bucketName(rule, each.person) === name
    const strays = network.strays.filter(
      (stray) => stray.quota.name === rule.name && stray.subject === subject,
    )
    const own = changes.filter((change) => change.rule === rule && isHere(change))
    return {
      rule,
      name,
      used,
      calls: calls.filter(isHere),
      resets: own.filter(({ kind }) => kind === 'reset'),
      newLimits: changes.filter(
        (change) =>
          change.rule === rule &&
          NEW_LIMITS.includes(change.kind) &&
          (change.kind === 'setLimit' || isHere(change)),
      ),
      strays: (sign, since = 0) =>
        sum(strays, (stray) => (stray.sign === sign && stray.at > since ? stray.cost : 0)),
    }
  })

  /** When the hits that count at `time` began. */
  const spanStart = ({ window }, time) => (window ? time - window : time - (time % DAY_MS) - 1)

  function checkAdmission(call, { rule, calls, resets, newLimits, strays }, report) {
    const { answeredAt, process } = call
    const askedAt = sentAt(call)
    if (newLimits.some(({ at }) => at <= answeredAt)) return
    if (!Number.isFinite(limitOf(rule, call.person)) || evicted.has(rule.name)) return
    const lastReset = Math.max(
      ...resets.filter(({ at }) => at <= answeredAt).map(({ by }) => by + SPREADS_MS),
    )
    const from = Math.max(rule.concurrency ? 0 : spanStart(rule, answeredAt), lastReset)
    function least(other) {
      if (
        !other.isAdmitted ||
        !isCounted(rule, limitOf(rule, other.person)) ||
        other.answeredAt >= askedAt ||
        sentAt(other) <= from
      )
        return 0
      const hasEnded = other.endedAt <= answeredAt
      if (rule.concurrency) return hasEnded ? 0 : 1
      if (!hasEnded) return other.costs[rule.name]
      // A prefetched stock is spent whatever has been settled since it was taken.
      const isHeard = other.settledAt < askedAt - 20 && !rule.prefetch
      return Math.min(
        other.finalCosts[rule.name],
        isHeard ? Number.POSITIVE_INFINITY : other.costs[rule.name],
      )
    }
    const room = limitOf(rule, call.person) - (call.costs[rule.name] ?? 1)
    // The outage record evicts in silence while the store has the counts. If that then restarts, nobody has them.
    const mayBeLost = history.hasTinyBudget && during(from, answeredAt, 'restart')
    if (!mayBeLost && sum(calls, (other) => (other.process === process ? least(other) : 0)) > room)
      report('one process passed the limit')
    // A slot that was taken in an outage is known to its own process alone.
    const isComplete = !during(from - HEALS_MS, answeredAt, rule.concurrency ? undefined : 'restart')
    if (isHealed(call) && isComplete && sum(calls, least) - strays(-1) > room) report('the limit was passed')
  }

  function checkRefusal(call, { rule, calls, strays }, report) {
    const { askedAt, answeredAt, decision } = call
    const earlier = calls.filter((other) => other !== call && other.askedAt <= answeredAt)
    const isUndecided = (other) => !(other.answeredAt <= askedAt - 20)
    if (decision.reason === 'blocked') {
      const isCause = (other) =>
        !other.isAdmitted && !(other.answeredAt < askedAt - rule.blockFor - 2 * HEALS_MS)
      return earlier.some(isCause) || report('locked out falsely')
    }
    if (decision.reason === 'concurrency') {
      const holds = (other) =>
        Number(other.isAdmitted ? !(other.endedAt <= askedAt - 20) : isUndecided(other))
      const most = sum(earlier, holds) + strays(1, askedAt - LEASE_MS)
      return most >= decision.limit || report('refused falsely')
    }
    // A hit that was written back over a slow connection is logged that much later.
    const start = spanStart(rule, askedAt)
    const from = start - (during(start - HEALS_MS, askedAt) ? 3700 : 20)
    // Across shards, a call that another rule refuses is charged and then refunded. That refund has to spread too.
    const mayBeRemembered = (other) => network.sharded && other.answeredAt > askedAt - SPREADS_MS
    function most(other) {
      const [cost, finalCost = cost] = [other.costs[rule.name], other.finalCosts?.[rule.name]]
      if (!other.isAdmitted) return isUndecided(other) || mayBeRemembered(other) ? cost : 0
      const kept = other.endedAt < askedAt - SPREADS_MS ? Math.min(cost, finalCost) : cost
      return (other.answeredAt > from ? kept : 0) + (other.endedAt > from ? Math.max(0, finalCost - cost) : 0)
    }
    const isTrue = sum(earlier, most) + strays(1, 2 * from - askedAt) + call.costs[rule.name] > decision.limit
    if (!isTrue) report('refused falsely')
  }

  function checkBans(call, report) {
    const { person, askedAt, answeredAt, decision } = call
    const covers = ({ banned, person: named }) =>
      banned.ip ? named.group === person.group : banned.caller === person.caller?.id
    const [bans, lifts] = ['ban', 'unban'].map((kind) =>
      changes.filter((each) => each.kind === kind && covers(each)),
    )
    const mayHold = ({ at, by, forMs }) => at <= answeredAt && !(by + forMs + HEALS_MS < askedAt)
    if (decision?.reason === 'banned' && !bans.some(mayHold)) report('banned falsely')
    const mustHold = ({ at, by, forMs, failed }) =>
      !failed &&
      by + CONTROLS_MS < answeredAt &&
      at + forMs > answeredAt &&
      !during(at - HEALS_MS, answeredAt)
    if (call.isAdmitted && lifts.length === 0 && bans.length === 1 && mustHold(bans[0]))
      report('admitted under a ban')
  }

  /** Once faults have ended and every process has flushed, a bucket holds what was truly spent. */
  function checkLedger({ rule, name, used, calls, strays }) {
    if (rule.concurrency && used > strays(1) && !evicted.has(rule.name))
      found.push(`${name} still holds ${used} slots`)
    if (rule.name !== 'meter' || evicted.has(rule.name)) return
    const spent = sum(calls, (call) => (call.isAdmitted ? call.finalCosts.meter : 0))
    const least = network.restarts > 0 ? 0 : spent - strays(-1)
    if (used < least || used > spent + strays(1)) found.push(`${name} recorded ${used}, but spent ${spent}`)
  }

  const byName = new Map(buckets.map((bucket) => [bucket.name, bucket]))
  for (const call of calls) {
    const { askedAt, answeredAt, person, decision } = call
    const report = (text) => found.push(`${text}: ${JSON.stringify({ call, rules })}`)
    const bucketUnder = (rule) => byName.get(bucketName(rule, person))
    // A call that has waited is asked about once or twice more, for its final refusal.
    const longestMs = maxWait > 0 ? maxWait + 4 * DEADLINE_MS : DEADLINE_MS + 100
    // While a slow store answers some calls, the others are waited for 2 s more, as is a question about the controls.
    // A fault that replaces another does the same, as calls from before it are overtaken.
    const isSlow =
      SLOW_FAULTS.some((kind) => during(askedAt - HEALS_MS, answeredAt, kind)) ||
      faults.filter(({ from, to }) => from <= answeredAt && to >= askedAt).length > 1
    const slackMs = isSlow ? DEADLINE_MS + (maxWait > 0 ? 4 : 1) * 2000 : 0
    const isHeldUp = ['stall', 'one call at a time'].some((kind) =>
      during(askedAt - HEALS_MS, answeredAt, kind),
    )
    // Once an overload's cause is over, the line gets shorter, and each call waits for its turn.
    const isDraining = faults.some(
      ({ kind, to }) =>
        kind === 'too slow for its traffic' && to > askedAt && to < askedAt + longestMs + slackMs,
    )
    if (!answeredAt || (answeredAt - askedAt > longestMs + slackMs && !isHeldUp && !isDraining))
      report('waited too long')
    checkBans(call, report)
    if (call.isAdmitted)
      for (const rule of rules.slice(0, -1)) checkAdmission(call, bucketUnder(rule), report)
    const rule = rules.find(({ name }) => name === decision?.rule)
    // A line, or another process's stock, may be what refuses a call.
    const isByCount =
      ['limit', 'blocked', 'concurrency'].includes(decision?.reason) && !maxWait && !rule.prefetch
    if (isByCount && isHealed(call) && !evicted.has(rule.name)) checkRefusal(call, bucketUnder(rule), report)
  }
  if (!history.isFlushed) found.push('flush did not resolve to true')
  byName.forEach(checkLedger)
  // A store that takes one call at a time may be overloaded, but it is never silent.
  const isReal = ({ at, cause }) =>
    faults.some(
      ({ kind, from, to }) =>
        (kind !== 'one call at a time' || cause.includes('overload')) && from <= at && at <= to + HEALS_MS,
    )
  if (!history.outages.every(isReal)) found.push('a healthy store was taken to be down')
  const [shown, admitted] = [
    history.activity?.at(-1).admitted,
    sum(calls, (call) => Number(call.isAdmitted ?? 0)),
  ]
  // A call of `run` may be aborted between its admission and its work, and is then refunded.
  const left = sum(calls, (call) => Number(call.hasLeft ?? 0))
  if (!(shown >= admitted && shown <= admitted + Math.min(left, 1)) && network.restarts === 0)
    found.push(`activity shows ${shown} of ${admitted} admissions`)
  if (network.overRefunds > 0) found.push('a charge was given back twice')
  return found
}
