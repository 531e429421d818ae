import { setTimeout as sleep } from 'node:timers/promises'
import { Redis } from 'ioredis'
import { LEASE_MS } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { describe, expect, vi } from 'vitest'
import { until } from '../support/until.js'
import { byKey, serve, slowHandler } from './app.js'
import { limiterOn, test } from './rig.js'

describe('a reset by another process', () => {
  test('holds for a large limit, even while a lost connection has this one doubting Redis', async ({
    rig,
  }) => {
    const server = await rig.server()
    const client = rig.client(new Redis(server.url))
    const rule = { limit: 2000, window: '1d' }
    const [here, there] = [limiterOn(redisStore({ client }), rule), limiterOn(rig.store(server), rule)]
    await here.consume('key', { cost: 2000 })
    const reconnected = new Promise((resolve) => client.once('ready', resolve))
    client.disconnect(true)
    await reconnected
    await there.reset('key')
    expect(await here.consume('key')).toMatchObject({ allowed: true, remaining: 1999 })
  })

  test('lifts a lockout for good, though this one hears of it only windows later, and in doubt', async ({
    rig,
  }) => {
    const server = await rig.server()
    const client = rig.client(new Redis(server.url))
    const rule = { limit: 1, window: '100ms', blockFor: '1h' }
    const [here, there] = [limiterOn(redisStore({ client }), rule), limiterOn(rig.store(server), rule)]
    await until('it is locked out', async () => !(await here.consume('key')).allowed)
    await there.reset('key')
    await there.reset('key')
    // Redis expires keys in real time. This also outlasts the remembered refusal.
    await sleep(1100)
    await client.script('FLUSH')
    expect(await here.consume('key')).toMatchObject({ allowed: true, degraded: false })
  })

  test('frees the slot of a stuck request, which its renewals do not take back', async ({ rig }) => {
    const server = await rig.server()
    const rule = { name: 'slots', by: byKey, concurrency: 1 }
    const slow = slowHandler()
    const here = await serve(rig, { ...rule, store: rig.store(server) }, slow)
    const there = await serve(rig, { ...rule, store: rig.store(server) })
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    rig.own({ stop: vi.useRealTimers })
    const stuck = here.get('key', '/slow')
    await until('it runs', slow.running)

    await there.reset('slots', { key: 'key' })
    await vi.advanceTimersByTimeAsync(LEASE_MS)
    expect((await here.get('key')).status).toBe(200)
    slow.finish()
    await stuck
  })
})
