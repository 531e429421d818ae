// Each threshold comes once, through outages and overloads, however the processes' calls about it cross.

import { createLimiter } from 'slidegate'
import { expect, test, vi } from 'vitest'
import { advance, sleep, upTo, useFakeClock } from '../engine/rig.js'
import { createNetwork } from './network.js'
import { seededRandom, seeds } from './random.js'

useFakeClock()

const RULE = { name: 'meter', by: 'caller', limit: 20, window: '1d', warnAt: [0.5, 0.9] }
/** After each of these, a process can find out what became of its calls. */
const FAULTS = [
  'slow',
  'too slow for its traffic',
  'some calls held up',
  'replies to be asked for again',
  'partition',
]

/** In this episode, an overload holds a settlement back, and ends before the bucket's count is read. */
const OVERLOAD_JUST_ENDED = 355
/** In this one, a process is refused a marker that its own late call holds, and gives that back afterwards. */
const OWN_LATE_MARKER = 770

async function runEpisode(seed) {
  vi.clearAllTimers()
  const random = seededRandom(seed)
  const network = createNetwork(seededRandom(random(100_000)), {})
  const [raised, spent] = [[], new Map()]
  const onEvent = ({ type, callerId, share }) => type === 'threshold' && raised.push(`${callerId} ${share}`)
  const connections = upTo(4).map(network.connect)
  const limiters = connections.map(({ store }) => createLimiter({ ...RULE, store, onEvent, logger: false }))

  async function serve(id) {
    const [limiter, cost, settledAt] = [random.pick(limiters), 1 + random(4), random(12)]
    const decision = await limiter.consume({ id }, { cost })
    if (!decision.allowed) return
    spent.set(id, (spent.get(id) ?? 0) + (settledAt < 7 ? settledAt : cost))
    if (settledAt < 7) await sleep(random(300)).then(() => limiter.settle(decision, { cost: settledAt }))
  }

  for (let step = 0; step < 400; step++) {
    void serve(`caller ${Math.floor(step / 25)}.${random(4)}`)
    if (random.oneIn(20))
      Object.assign(random.pick(connections), {
        fault: random.pick(FAULTS),
        until: Date.now() + random(4000),
      })
    await advance(random(40))
  }
  await advance(20_000)

  const due = [...spent].flatMap(([id, total]) =>
    RULE.warnAt.filter((share) => total >= share * RULE.limit).map((share) => `${id} ${share}`),
  )
  return {
    seed,
    missing: due.filter((name) => !raised.includes(name)),
    repeated: raised.filter((name, index) => raised.indexOf(name) < index),
  }
}

test('each threshold comes once', { timeout: 3_600_000 }, async () => {
  for (const seed of [...seeds(40), OVERLOAD_JUST_ENDED, OWN_LATE_MARKER])
    expect(await runEpisode(seed)).toEqual({ seed, missing: [], repeated: [] })
})
