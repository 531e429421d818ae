import { setTimeout as sleep } from 'node:timers/promises'
import type { Store } from 'slidegate'
import { expect } from 'vitest'
import { until } from '../support/until.js'
import { byKey, type Options, serve } from './app.js'
import { type Rig, times } from './rig.js'

const LIMIT = 6
const WORKERS = 4
const MOST_REQUESTS = 20_000

export type Traffic = Awaited<ReturnType<typeof startTraffic>>

/**
 * Steady requests to one app. New keys keep arriving and old ones keep returning, so a fault finds
 * some unused, some part spent and some exhausted. The window outlasts the test.
 */
export async function startTraffic(rig: Rig, store: Store, storeTimeout: Options['storeTimeout']) {
  const app = await serve(rig, { store, storeTimeout, name: 'api', by: byKey, limit: LIMIT, window: '10m' })
  const admitted = new Map<string, number>()
  const failures: unknown[] = []
  const unhandled = (error: unknown) => failures.push(error)
  process.on('unhandledRejection', unhandled)
  let sent = 0
  let answered = 0
  let running = true

  async function send(key: string): Promise<number> {
    const { status } = await app.get(key)
    admitted.set(key, (admitted.get(key) ?? 0) + (status === 200 ? 1 : 0))
    if (status !== 200 && status !== 429) failures.push(status)
    return status
  }

  const workers = times(WORKERS, async () => {
    while (running && sent < MOST_REQUESTS) {
      const newest = Math.floor(++sent / 8)
      await send(`key ${sent % 2 ? newest : (sent * 7) % (newest + 1)}`).catch(unhandled)
      answered++
      await sleep(20)
    }
  })

  async function stop() {
    running = false
    await Promise.all(workers)
  }
  rig.own({ stop: () => process.off('unhandledRejection', unhandled) })
  rig.own({ stop })

  return {
    ...app,

    /** Resolves when a good many more requests have been answered. */
    flow() {
      const target = answered + 60
      return until('more requests are answered', () => answered >= target)
    },

    /** What must hold after any fault. `openReader` makes another store on the same Redis. */
    async verify(openReader: () => Store) {
      await until('the outage is over', () => app.witness.outages().at(-1) !== 'store-down')
      await this.flow()
      await stop()
      expect(answered).toBe(sent)

      // Each key has had its limit in the end: no more, and no less either.
      for (const key of admitted.keys()) for (let i = 0; i <= LIMIT && (await send(key)) === 200; i++);
      expect([...admitted].filter(([, count]) => count !== LIMIT)).toEqual([])
      expect(failures).toEqual([])

      await until('Redis decides again', async () => {
        await app.get(`fresh ${++sent}`)
        return app.witness.decisions().at(-1)?.degraded === false
      })
      const other = await serve(rig, {
        store: openReader(),
        name: 'api',
        by: byKey,
        limit: LIMIT,
        window: '10m',
      })
      expect(await other.peek('api', { key: `fresh ${sent}` })).toMatchObject({
        remaining: LIMIT - 1,
        degraded: false,
      })
    },
  }
}
