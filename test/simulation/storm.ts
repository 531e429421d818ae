import { createLimiter } from 'slidegate'
import { vi } from 'vitest'
import { processBudget } from '../../packages/core/src/memory/budget.js'
import { sleep } from '../engine/rig.js'
import { FRONTS } from './fronts.js'
import { createNetwork, FAULTS } from './network.js'
import { drawChange, drawCosts, drawRules, PEOPLE, START_MS, subjectOf } from './policy.js'
import { seededRandom } from './random.js'

export const DEADLINE_MS = 250
const LENGTH_MS = 15_000
const TINY_BUDGET = 12_000

/** A random policy, and a meter. Nothing leaves the meter's count, so its totals can be checked at the end. */
function drawPolicy(random) {
  const rules = drawRules(random, { scale: 3 })
  const span = random.oneIn(2) ? { window: '1000h' } : { period: 'month' }
  const meter = { name: 'meter', by: random.pick(['ip', 'caller', 'pool']), limit: 1e9, ...span }
  if (meter.period) meter.plans = { pro: 'unlimited' }
  if (meter.window && random.oneIn(2)) meter.prefetch = true
  for (const rule of rules) if (rule.window && !rule.blockFor && random.oneIn(4)) rule.prefetch = true
  return [...rules, meter]
}

/** The person's bucket under the rule, as the store is asked about it now. */
async function storeBucket(rule, person) {
  const asked = []
  function decide(buckets) {
    asked.push(...buckets)
    throw new Error('only looking')
  }
  const options = { rules: [rule], store: { decide, add() {} }, clock: () => Date.now(), logger: false }
  await createLimiter(options).peek(subjectOf(person))
  return asked[0]
}

/** Runs several processes over one store through random faults, on the fake clock, and returns all that happened. */
export async function runStorm(seed, tamper) {
  vi.setSystemTime(START_MS + 20_000)
  const random = seededRandom(seed)
  const rules = drawPolicy(random)
  const maxWait = random.pick([0, 0, 1500])
  // The network and each call have random numbers of their own, so that a change to the limiter's timing or to its
  // answers leaves an episode's traffic and faults as they were.
  const branch = () => seededRandom(random(100_000))
  const network = createNetwork(branch(), { sharded: random.oneIn(3), tamper })
  const history = {
    rules,
    maxWait,
    network,
    calls: [],
    faults: [],
    changes: [],
    evicted: new Set(),
    outages: [],
  }
  function onEvent({ type, rule, cause }) {
    if (type === 'evicted') history.evicted.add(rule)
    if (type === 'store-down') history.outages.push({ at: Date.now(), cause })
  }
  const processes = Array.from({ length: 1 + random(3) }, () => {
    const connection = network.connect()
    const options = { store: connection.store, storeTimeout: DEADLINE_MS, onEvent }
    return { connection, front: random.pick(Object.values(FRONTS))(rules, options, maxWait) }
  })

  async function serve(process, random = branch()) {
    const [person, costs] = [random.pick(PEOPLE), drawCosts(random, rules, [1, 1, 2, 3])]
    const call = { process, person, costs, askedAt: Date.now() }
    history.calls.push(call)
    const controller = new AbortController()
    if (maxWait > 0 && random.oneIn(10)) setTimeout(() => controller.abort(), random(maxWait))
    const answer = await processes[process].front.ask(person, costs, { signal: controller.signal })
    Object.assign(call, { answeredAt: Date.now(), decision: answer.decision, hasLeft: answer.left })
    if (!answer.decision?.allowed) return
    call.isAdmitted = true

    await sleep(random.oneIn(20) ? random(6000) : random(150))
    // One in four is refunded, and one in four settled. A second settlement must change nothing.
    const fate = random.pick(['stands', 'stands', 'refund', 'settle'])
    const finalCosts =
      fate === 'stands' ? costs : drawCosts(random, rules, fate === 'refund' ? [0] : [0, 1, 2, 5])
    Object.assign(call, { endedAt: Date.now(), finalCosts })
    answer.end()
    if (fate !== 'stands') await Promise.all([answer[fate](finalCosts), answer.settle(9)])
    call.settledAt = Date.now()
  }

  async function change() {
    const change = { ...drawChange(random, rules.slice(0, -1)), at: Date.now() }
    history.changes.push(change)
    const { connection } = random.pick(processes)
    // A limiter with this one rule, so that a reset spares the others.
    const operator = FRONTS.createLimiter([change.rule], { store: connection.store })
    const failed = await operator.change(change).then(
      () => false,
      () => true,
    )
    // One that was late may still land, but not after its fault is over.
    Object.assign(change, { failed, by: Math.max(Date.now(), connection.until + 1200) })
  }

  function suffer() {
    const kind = random.pick(FAULTS)
    const longestMs = { stall: 600, 'too slow for its traffic': 5000 }[kind] ?? 3000
    const [from, lastsMs] = [Date.now(), kind === 'restart' ? 0 : 100 + random(longestMs)]
    history.faults.push({ kind, from, to: from + lastsMs })
    if (kind === 'restart') network.restart()
    // Every timer that falls due fires, in order, before any promise is looked at.
    else if (kind === 'stall') vi.advanceTimersByTime(lastsMs)
    else
      for (const { connection } of processes.slice(random(processes.length)))
        Object.assign(connection, { fault: kind, until: from + lastsMs })
    // More than such a server can answer within the deadline.
    if (kind === 'one call at a time')
      for (let burst = 0; burst < 110; burst++) void serve(processes.length - 1)
  }

  /** Waits for every call and fault to end, and flushes. No lease lapses meanwhile. */
  async function calmDown() {
    await vi.advanceTimersByTimeAsync(8000)
    const flushed = []
    for (const { front } of processes) front.flush().then((isDone) => flushed.push(isDone))
    await vi.advanceTimersByTimeAsync(DEADLINE_MS)
    processes[0].front.activity().then(({ rules }) => Object.assign(history, { activity: rules }))
    await vi.advanceTimersByTimeAsync(DEADLINE_MS)
    history.isFlushed = flushed.filter(Boolean).length === processes.length
  }

  const budget = processBudget.limitBytes
  history.hasTinyBudget = random.oneIn(6)
  if (history.hasTinyBudget) processBudget.limitBytes = TINY_BUDGET
  try {
    for (const end = Date.now() + LENGTH_MS; Date.now() < end; ) {
      for (let burst = random(5); burst >= 0; burst--) void serve(random(processes.length))
      if (random.oneIn(70)) suffer()
      if (random.oneIn(100)) void change()
      await vi.advanceTimersByTimeAsync(random(120))
    }
    await calmDown()
  } finally {
    processBudget.limitBytes = budget
  }

  history.atEnd = []
  for (const rule of rules)
    for (const person of PEOPLE) {
      const bucket = await storeBucket({ ...rule, plans: undefined }, person)
      history.atEnd.push({
        rule,
        person,
        subject: bucket.subject,
        used: bucket.limit - network.peek(bucket).available,
      })
    }
  return history
}
