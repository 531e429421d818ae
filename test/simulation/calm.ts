// Episodes with no faults and no delays, in which the model knows every answer.

import { memoryStore } from 'slidegate'
import { vi } from 'vitest'
import { farServer } from '../engine/rig.js'
import { FRONTS } from './fronts.js'
import { policyModel } from './model.js'
import { drawChange, drawCosts, drawRules, PEOPLE, START_MS } from './policy.js'
import { seededRandom } from './random.js'

/** Everything happens at a multiple of this. */
export const TICK_MS = 50
/** By then, every process knows what another has done. */
export const SPREADS_MS = 2000

export const WORLDS = ['in memory', 'one process', 'several processes']

/** Begins an episode: its random numbers, its policy, the model of that, and a front for each process. */
export function begin(seed, { front, world, maxWait, ...features }) {
  vi.clearAllTimers()
  vi.setSystemTime(START_MS)
  const random = seededRandom(seed)
  const rules = drawRules(random, features)
  const connect = world === 'in memory' ? memoryStore : farServer()
  const thresholds = []
  const onEvent = (event) => event.type === 'threshold' && thresholds.push(event)
  const start = () => FRONTS[front](rules, { store: connect(), onEvent }, maxWait)
  const processes = Array.from({ length: world === 'several processes' ? 3 : 1 }, start)
  return { random, rules, model: policyModel(rules), processes, thresholds }
}

/** Does something to a recent admitted call, on its front and in the model: settles it, refunds it or ends its work. */
export async function follow({ random, rules, model }, admitted) {
  const call = random.pick(admitted.slice(-6))
  const verb = random.pick(['settle', 'refund', 'end', 'end'])
  const named = rules.filter(() => !random.oneIn(4))
  const costs = drawCosts(random, named, [0, 1, 2, 7])
  // A refund of nothing leaves the middleware's charge open, and closes createLimiter's.
  if (!call || (verb === 'settle' && (call.isRefunded || model.mayBeUnvoided(call.charges)))) return
  call.isRefunded ||= verb === 'refund'
  model[verb](call.charges, costs)
  await call[verb](costs)
}

/** Makes calls one at a time. Returns each decision, and the activity at the end, with what the model expects. */
export async function runInTurn(seed, way) {
  const episode = begin(seed, { ...way, shadows: true })
  const { random, rules, model, processes, thresholds } = episode
  const [calls, admitted, wrongThresholds] = [[], [], []]
  let process = processes[0]

  for (let step = 0; step < 150; step++) {
    const draw = random(20)
    if (draw < 11) {
      const [person, costs] = [random.pick(PEOPLE), drawCosts(random, rules, [0, 1, 1, 1, 2, 3])]
      const expected = model.decide(person, costs, 'charge')
      // `run` would wait for a slot, and `wait` gives no decision when it is refused.
      const isHasty = expected.standings.some(({ numbers }) => numbers.reason === 'concurrency')
      const call = await process.ask(person, costs, { isHasty, insists: way.insists && expected.allowed })
      calls.push({ decision: call.decision, expected })
      if (expected.allowed) admitted.push({ ...call, charges: expected.charges })
    } else if (draw < 15) {
      await follow(episode, admitted)
    } else if (draw < 16) {
      const change = drawChange(random, rules)
      model.change(change)
      await process.change(change)
    } else if (draw < 19) {
      await vi.advanceTimersByTimeAsync(TICK_MS * random(20))
    } else {
      // Another process takes over, once it can know all that this one did.
      for (const { end, charges } of admitted.splice(0)) await end(model.end(charges))
      await vi.advanceTimersByTimeAsync(SPREADS_MS)
      process = processes[random(3) % processes.length]
    }
    await vi.advanceTimersByTimeAsync(0)
    wrongThresholds.push(...model.checkThresholds(thresholds.splice(0)))
  }
  for (const { flush } of processes) await flush()
  return { calls, wrongThresholds, activity: await process.activity(), totals: model.totals }
}
