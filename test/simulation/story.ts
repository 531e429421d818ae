// Episodes that follow one person under one rule, for the promises that a storm is too noisy to check.

import { vi } from 'vitest'
import { watch } from '../engine/rig.js'
import { FRONTS } from './fronts.js'
import { createNetwork } from './network.js'
import { PEOPLE, START_MS } from './policy.js'
import { seededRandom } from './random.js'

/** By this long after an outage, a process has found the store again and sent what it owes. */
export const CATCHES_UP_MS = 2000

/** Runs `story` to its end on the fake clock. It is given the random numbers, and a way to start a process. */
export async function runStory(seed, story) {
  vi.clearAllTimers()
  vi.setSystemTime(START_MS)
  const random = seededRandom(seed)
  // Messages keep their order, as on one connection to Redis. Otherwise a call might overtake the refund before it.
  const network = createNetwork(random, { travelMs: 1 + random(20) })
  const [person, by] = [random.pick(PEOPLE), random.pick(['ip', 'caller', 'pool', 'key', 'all'])]

  function start(rule) {
    const connection = network.connect()
    // Without controls, a call goes to the store the moment it is made, so the story decides the order.
    const options = { store: connection.store, storeTimeout: 250, controls: false }
    const front = random.pick(Object.values(FRONTS))([{ name: 'rule', by, ...rule }], options)
    return {
      ask: (cost = 1) => front.ask(person, { rule: cost }),
      /** Returns when the fault will end. */
      suffer: (fault, lastsMs) => Object.assign(connection, { fault, until: Date.now() + lastsMs }).until,
    }
  }

  const told = story({ random, start })
  const seen = watch(told)
  while (seen.state === 'pending') await vi.advanceTimersByTimeAsync(1000)
  return told
}
