// Holds what the callers and listeners saw against the promises, and against what the store has in the end.

import { createLimiter } from 'slidegate'
import { sum } from '../engine/rig.js'
import { RULES, SLOTS } from './fleet.js'
import { HEALS_MS } from './schedule.js'

const [METER, POOL] = RULES
/** For timers, and for delays of the event loop that are too short to be noted as stalls. */
const SLACK_MS = 300

function groupBy(list, keyOf) {
  const groups = new Map()
  for (const item of list)
    groups
      .set(keyOf(item), groups.get(keyOf(item)) ?? [])
      .get(keyOf(item))
      .push(item)
  return [...groups]
}

/** Each bucket holds exactly what was admitted and settled, and each threshold came once. */
async function checkCounts({ calls, thresholds }, store, report) {
  const [meter, pool, slots] = [METER, POOL, SLOTS].map((rule) =>
    createLimiter({ ...rule, warnAt: undefined, store, storeTimeout: '20s', onStoreFailure: 'refuse' }),
  )
  const raised = new Map(groupBy(thresholds, (name) => name))
  async function compare(limiter, rule, name, own) {
    const spent = sum(own, (call) => call.spent?.[rule] ?? 0)
    const { used } = await limiter.peek({ id: name, pool: name })
    if (used !== spent) report('a count is wrong', `${name} holds ${used} under ${rule}, and spent ${spent}`)
    return spent
  }

  const callers = groupBy(calls, ({ caller }) => caller.id).map(async ([id, own]) => {
    const spent = await compare(meter, 'meter', id, own)
    for (const share of METER.warnAt) {
      const times = raised.get(`${id} ${share}`)?.length ?? 0
      if (times > 1) report('a threshold came twice', `${id}, at ${share}`)
      if (times === 0 && spent >= share * METER.limit) report('a threshold never came', `${id}, at ${share}`)
    }
  })
  const pools = groupBy(calls, ({ caller }) => caller.pool).map(([id, own]) => compare(pool, 'pool', id, own))
  await Promise.all([...callers, ...pools])
  const { used } = await slots.peek('worker')
  if (used > 0) report('slots are still held', used)
}

/** No limit was passed outside a declared outage or overload. */
function checkLimits({ calls, outages, episodes }, report) {
  const decided = calls.filter(({ decision }) => decision?.allowed && !decision.degraded)
  for (const [id, own] of groupBy(decided, ({ caller }) => caller.id))
    if (sum(own, ({ leastCost }) => leastCost) > METER.limit) report('a limit was passed', id)

  for (const { burst } of episodes.filter(({ burst }) => burst)) {
    const admitted = calls.filter(({ caller, decision }) => caller.pool === burst.pool && decision?.allowed)
    if (admitted.length !== burst.limit) report('a burst was not exact', `${burst.pool}: ${admitted.length}`)
  }

  for (const { app, caller, askedAt, answeredAt } of calls.filter(({ decision }) => decision?.degraded))
    if (!outages.some((outage) => outage.app === app && outage.from <= answeredAt && outage.to >= askedAt))
      report('a call was degraded in silence', caller.id)
}

/** None was declared while the store was keeping up, an overload was declared once, and each ended soon. */
function checkOutages({ outages, episodes }, report) {
  for (const { name, from, to, harmless, overloads, healedInMs } of episodes) {
    const declared = outages.filter((outage) => outage.from >= from && outage.from <= to)
    if (harmless && declared.length > 0) report('a false outage', `${name}: ${declared[0].cause}`)
    for (const app of overloads ?? []) {
      const causes = declared.filter((outage) => outage.app === app).map(({ cause }) => cause)
      if (causes.length !== 1 || !causes[0].includes('overload'))
        report('an overload was not declared once', `${name}: [${causes}]`)
    }
    const down = declared.find(({ cause }) => !cause.includes('overload'))
    if (overloads && down) report('a slow store was taken to be down', `${name}: ${down.cause}`)
    if (healedInMs > HEALS_MS) report('the store was not in use again soon', name)
  }
}

/** Every call was answered within `storeTimeout` and 2 s, stalls aside. In a burst, it may take its turn. */
function checkWaits({ calls, stalls }, report) {
  for (const { app, caller, episode, askedAt, answeredAt } of calls) {
    const overlap = ({ from, to }) => Math.max(0, Math.min(to, answeredAt) - Math.max(from, askedAt))
    const waitedMs = answeredAt - askedAt - sum(stalls, overlap)
    if (!answeredAt) report('a call was never answered', caller.id)
    else if (!episode.burst && waitedMs > app.timeoutMs + 2000 + SLACK_MS)
      report('a call waited too long', `${caller.id}: ${Math.round(waitedMs)} ms`)
  }
}

/** A line for each kind of broken promise, with how often it was broken, and the first time. */
export async function findingsIn(history, store) {
  const found = []
  const report = (kind, detail) => found.push({ kind, detail })
  await checkCounts(history, store, report)
  for (const check of [checkLimits, checkOutages, checkWaits]) check(history, report)
  return groupBy(found, ({ kind }) => kind).map(([kind, all]) => `${kind} (${all.length}): ${all[0].detail}`)
}
