// A process repeats a recent refusal from memory. That must never hide room that the process itself has made.

import { expect, test } from 'vitest'
import { sleep, upTo, useFakeClock } from '../engine/rig.js'
import { seeds } from './random.js'
import { CATCHES_UP_MS, runStory } from './story.js'

useFakeClock()

/**
 * One process keeps a bucket full, and again and again refunds a call and makes another. `refundAndAsk` does that,
 * and gives the answers to its calls. Returns how many were admitted each time.
 */
async function refundInRounds({ random, start }, refundAndAsk) {
  const [room, cost] = [1 + random(4), 1 + random(3)]
  // No hit leaves the count, so only a refund makes room.
  const span = random.pick([{ window: '1h' }, { window: '1h', blockFor: '1h' }, { period: 'month' }])
  const { ask: askAtCost, suffer } = start({ limit: room * cost, ...span })
  const ask = () => askAtCost(cost)
  const held = await Promise.all(upTo(room).map(ask))

  const counts = []
  while (counts.length < 8 && held.length > 0) {
    // By the refund, a refusal may be fresh in memory, due to be checked again, or forgotten.
    if (!random.oneIn(3)) await ask()
    await sleep(random(1200))
    const [{ refund }] = held.splice(random(held.length), 1)
    const answers = await refundAndAsk({ random, refund, ask, suffer })
    const admitted = answers.filter(({ decision }) => decision.allowed)
    held.push(...admitted)
    counts.push(admitted.length)
  }
  return counts
}

/** The middleware never waits for a refund, and an app need not. */
async function withoutWaiting({ refund, ask }) {
  void refund()
  return [await ask()]
}

/** The earlier call's refusal arrives after the refund is made, and is out of date by then. */
async function behindAnotherCall({ random, refund, ask }) {
  const earlier = ask()
  await sleep(random(10))
  await refund()
  // The middleware gives no promise of its refund, so wait out the longest round trip.
  await sleep(50)
  return Promise.all([earlier, ask()])
}

/** A later call overtakes the refund, and is refused for want of it. */
async function overtaken({ refund, ask, suffer }) {
  suffer('a detour', 1)
  void refund()
  await sleep(2)
  const early = await ask()
  await sleep(200)
  return [early, await ask()]
}

/** The store cannot confirm the refund until it is back. */
async function inOutage({ random, refund, ask, suffer }) {
  const backAt = suffer(random.pick(['partition', 'refused writes']), 600 + random(2000))
  await refund()
  const answer = await ask()
  await sleep(backAt + CATCHES_UP_MS - Date.now())
  return [answer]
}

test.for([
  ['before the store has confirmed it', withoutWaiting],
  ['though a refusal was on its way', behindAnotherCall],
  ['though another call overtook it', overtaken],
  ['in an outage', inOutage],
])("a process's own refund is seen by its very next call, %s", { timeout: 3_600_000 }, async ([, way]) => {
  for (const seed of seeds(20))
    expect(await runStory(seed, (parts) => refundInRounds(parts, way)), `SEED=${seed}`).toEqual(
      Array(8).fill(1),
    )
})
