// Calls that wait, with no faults. The model follows each admission, and judges how every wait goes on or ends.

import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { begin, follow, SPREADS_MS, TICK_MS, WORLDS } from './calm.js'
import { bucketName, drawChange, drawCosts, NEW_LIMITS, PEOPLE, planOf } from './policy.js'
import { seeds } from './random.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const GRACE_MS = 100
/** Nobody announces that an override or a changed limit has lapsed. The first in line finds it out this soon. */
const POLL_MS = 1000

/** In this episode, the earliest waiter needs two buckets, and the store is being asked about a later one at each. */
const TWO_BUSY_LINES = 550

async function runEpisode(seed) {
  const world = WORLDS[seed % 3]
  const front = seed % 2 ? 'middleware' : 'createLimiter'
  const maxWait = [500, 3000, 9000, 20_000, 3000][seed % 5]
  // The model cannot tell whether a refusal that another process has outdated begins a lockout.
  const episode = begin(seed, { front, world, maxWait, lockouts: world !== 'several processes' })
  const { random, rules, model, processes } = episode
  const lagMs = processes.length > 1 ? SPREADS_MS : 0
  const [answered, admitted, lapses] = [[], [], []]
  const tally = { violations: [], waited: 0 }
  let waiting = []
  let isUncertain = false

  const report = (text, { person, costs, askedAt }) =>
    tally.violations.push(
      `SEED=${seed}: ${text} ${JSON.stringify({ person, costs, askedAt, now: Date.now(), rules })}`,
    )
  const peek = ({ person, costs }) => model.decide(person, costs, 'peek')
  const locksOut = (call) =>
    peek(call).standings.some(
      ({ numbers }) =>
        numbers.reason === 'limit' && rules.some(({ name, blockFor }) => name === numbers.rule && blockFor),
    )
  const ahead = (call) =>
    waiting.slice(0, waiting.indexOf(call)).filter(({ process }) => process === call.process)
  const standsBehind = (call) =>
    ahead(call).some(({ names }) => names.some((name) => call.names.includes(name)))

  function ask() {
    const [person, process, controller] = [random.pick(PEOPLE), random.pick(processes), new AbortController()]
    const costs = drawCosts(random, rules, [0, 1, 1, 1, 1, 2, 3])
    const names = rules.map((rule) => `${bucketName(rule, person)} ${planOf(rule, person)}`)
    const call = { person, costs, process, controller, names, askedAt: Date.now() }
    waiting.push(call)
    const how = { signal: controller.signal, insists: random.oneIn(2) }
    process.ask(person, costs, how).then((answer) => answered.push(Object.assign(call, { answer })))
  }

  function checkAdmission(call) {
    const { allowed, standings, charges } = model.decide(call.person, call.costs, 'charge')
    if (!allowed) report('admitted past a limit or a ban', call)
    if (call.controller.signal.aborted) report('admitted after it left', call)
    const needsAll = (each) => !Object.values(each.costs).includes(0) && standings.length === rules.length
    const isAlike = (other) => other.person === call.person && needsAll(other) && needsAll(call)
    if (ahead(call).some((other) => !other.answer && isAlike(other))) report('passed an earlier call', call)
    if (Date.now() > call.askedAt) tally.waited++
    admitted.push({ ...call.answer, charges })
  }

  function checkRefusal(call) {
    const { allowed, standings } = peek(call)
    const refusals = standings.map(({ numbers }) => numbers).filter(({ reason }) => reason)
    const leftMs = call.askedAt + maxWait - Date.now()
    const wouldFit = refusals.every(
      ({ reason, retryAfterMs }) => reason === 'limit' && retryAfterMs <= leftMs,
    )
    if (wouldFit && leftMs > 0 && lagMs === 0 && !standsBehind(call)) report('turned away too soon', call)
    if (!allowed && !call.answer.gaveUp) model.decide(call.person, call.costs, 'charge')
  }

  function checkWaiter(call) {
    const { allowed, standings } = peek(call)
    const now = Date.now()
    call.fitsSince = allowed && !standsBehind(call) ? (call.fitsSince ?? now) : undefined
    const mayNotKnow = lapses.some((at) => at <= now && at + POLL_MS >= now)
    if (now - call.fitsSince >= lagMs && !mayNotKnow) report('sleeps beside free quota', call)
    if (now > call.askedAt + maxWait + GRACE_MS) report('waits past its maxWait', call)
    if (standings[0]?.numbers.reason === 'banned') report('waits under a ban', call)
  }

  async function advance(ms) {
    if (isUncertain) return
    await vi.advanceTimersByTimeAsync(ms)
    const ended = answered.splice(0).filter(({ answer }) => !answer.left)
    const refused = ended.filter(({ answer }) => answer.decision?.allowed === false)
    const before = refused.filter(locksOut).length
    ended.filter((call) => !refused.includes(call)).forEach(checkAdmission)
    // Whether a refusal began a lockout may depend on its place among the admissions of the same instant.
    isUncertain ||= refused.filter(locksOut).length !== before
    if (isUncertain) return
    refused.forEach(checkRefusal)
    waiting = waiting.filter(({ answer }) => !answer)
    // A held request looks for its client only now and then, and holds up its line meanwhile.
    if (!waiting.some(({ controller }) => controller.signal.aborted)) waiting.forEach(checkWaiter)
  }

  async function change() {
    const change = drawChange(random, rules)
    // The model has one list of controls, of which other processes have older copies.
    if (lagMs > 0) change.kind = 'reset'
    // A held request has no bucket under a window that did not limit it when it came.
    if (front === 'middleware' && change.rule.plans?.pro === 'unlimited' && !change.rule.period)
      change.kind = 'reset'
    if (NEW_LIMITS.includes(change.kind) && change.forMs) lapses.push(Date.now() + change.forMs)
    model.change(change)
    await random.pick(processes).change(change)
  }

  for (let step = 0; step < 150 && tally.violations.length === 0 && !isUncertain; step++) {
    const draw = random(20)
    if (draw < 10) ask()
    else if (draw < 14) await follow(episode, admitted)
    else if (draw < 15) await change()
    else if (draw < 16) random.pick(waiting)?.controller.abort()
    await advance(0)
    if (draw >= 16) for (let ticks = random(12); ticks > 0; ticks--) await advance(TICK_MS)
  }
  return tally
}

test('a wait ends in order, as soon as the call fits, and never past a limit', {
  timeout: 3_600_000,
}, async () => {
  let waited = 0
  for (const seed of [...seeds(200), TWO_BUSY_LINES]) {
    const tally = await runEpisode(seed)
    expect(tally.violations[0]).toBeUndefined()
    waited += tally.waited
  }
  expect(waited).toBeGreaterThan(0)
})
