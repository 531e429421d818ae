import { setTimeout as sleep } from 'node:timers/promises'
import { createFleet } from './fleet.js'

/** How long the fleet may take to be well again, once a fault is over. */
export const HEALS_MS = 10_000
const TRAFFIC_MS = 10

function block(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)
}

/** A few apps each lose one call or reply. Some connections break at once, and some only after a silence. */
const losing =
  (how) =>
  async ({ proxy, random }) => {
    for (let loss = 0; loss < 6; loss++) {
      proxy[how](random.pick([0, 0, 0, 100, 2500]))
      await sleep(100)
    }
    await sleep(2500)
  }

/**
 * What can befall a fleet. After a `harmless` fault the store has kept up, so no outage may be declared.
 * One that is `local` needs no proxy, and one that comes `alone` has no steady traffic beside it.
 */
const FAULTS = {
  'a burst': { harmless: true, local: true, befall: (trial) => burst(trial, 400) },

  /** On a distant Postgres, the steady traffic's own shared buckets would be more than it can keep up with. */
  'a burst on a distant store': {
    harmless: true,
    alone: true,
    befall(trial) {
      trial.proxy.set({ delayMs: 40 })
      return burst(trial, 200)
    },
  },

  'a blocked event loop': {
    harmless: true,
    local: true,
    async befall({ random }) {
      for (let turns = 2 + random(11); turns > 0; turns--) {
        block(500)
        await new Promise(setImmediate)
      }
    },
  },

  'a throttle': {
    harmless: true,
    befall({ proxy, random }) {
      proxy.set({ bytesPerSecond: 400_000, delayMs: random(10) })
      return sleep(1000)
    },
  },

  /** Two apps are asked for several times what the store can decide. Each must say so, once. */
  'a lasting flood on a slow store': {
    async befall({ proxy, fleet, episode, random }) {
      proxy.set({ bytesPerSecond: 300_000 })
      episode.overloads = [0, 1].map((i) => fleet.apps[2 * random(8) + i])
      const startedAt = performance.now()
      for (let asked = 0; performance.now() - startedAt < 6000; await sleep(TRAFFIC_MS))
        for (; asked < 4 * (performance.now() - startedAt); asked++)
          void fleet.ask(episode.overloads[asked % 2], newcomer(episode, asked), episode)
    },
  },

  'lost calls': { befall: losing('loseCall') },
  'lost replies': { befall: losing('loseReply') },

  'swallowed connections': {
    befall({ proxy, random }) {
      proxy.set({ swallows: true })
      proxy.cut()
      return sleep(2500 + random(2000))
    },
  },

  'cut connections': {
    async befall({ proxy, random }) {
      for (let cuts = 0; cuts < 4; cuts++) {
        proxy.cut()
        await sleep(random(400))
      }
    },
  },
}

const newcomer = ({ name }, number, more) => ({ id: `${name}: new ${number}`, pool: name, ...more })

/** Every app is asked at once about new callers, of whom their pool has room for some. */
async function burst({ fleet, episode, scale = 1 }, each) {
  episode.burst = { pool: `${episode.name}: burst`, limit: 500 * scale }
  const more = { pool: episode.burst.pool, limits: { pool: episode.burst.limit } }
  const ask = (_, i) => fleet.ask(fleet.apps[i % fleet.apps.length], newcomer(episode, i, more), episode)
  await Promise.all(Array.from({ length: each * scale * fleet.apps.length }, ask))
}

function shuffled(list, random) {
  const rest = [...list]
  return list.map(() => rest.splice(random(rest.length), 1)[0])
}

/** Has each fault that applies befall a fleet, in a random order and under steady traffic. Returns all that happened. */
export async function runSchedule(place, random) {
  const fleet = createFleet(place.connect)
  const episodes = []
  const applies = ([name, { local }]) =>
    (local || place.proxy) && !place.lacks?.includes(name) && name.includes(process.env.FAULT ?? '')
  const faults = shuffled(Object.entries(FAULTS).filter(applies), random)

  /** A few callers at a time, who pass their thresholds and reach their limit. */
  let requests = 0
  function sendTraffic() {
    const [episode, app] = [episodes.at(-1), random.pick(fleet.apps)]
    if (random.oneIn(10)) return void fleet.holdSlot(app, random(100))
    const caller = { id: `${episode.name}: ${Math.floor(requests++ / 100)}.${random(4)}`, pool: episode.name }
    const fate = random.pick(['stands', 'stands', 'refund', 'settle'])
    void fleet.ask(app, caller, episode, {
      cost: 1 + random(5),
      fate,
      settledAt: random(9),
      afterMs: random(300),
    })
  }

  for (const [fault, { harmless, alone, befall }] of faults) {
    const episode = { name: `${fault} ${crypto.randomUUID().slice(0, 4)}`, harmless, from: performance.now() }
    episodes.push(episode)
    // Enough at once for some callers to be near their thresholds, however short the episode.
    for (let i = 0; i < 60; i++) sendTraffic()
    await fleet.finished()
    const traffic = alone ? undefined : setInterval(sendTraffic, (place.scale ? 3 : 2) * TRAFFIC_MS)
    await befall({ ...place, fleet, episode, random })
    place.proxy?.set()
    const endedAt = performance.now()
    const isLate = () => performance.now() - endedAt > 2 * HEALS_MS
    do await sleep(100)
    while (fleet.apps.some(({ outage }) => outage) && !isLate())
    clearInterval(traffic)
    await Promise.race([fleet.finished(), sleep(HEALS_MS, undefined, { ref: false })])
    while (!(await fleet.isWell()) && !isLate()) await sleep(100)
    Object.assign(episode, { to: performance.now(), healedInMs: performance.now() - endedAt })
  }
  fleet.stop()
  return { ...fleet.history, episodes }
}
