import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { memoryStore } from 'slidegate'
import { storeContract } from 'slidegate/testing'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { startRedis } from '../support/redis-server.js'
import { startUpstashFront } from '../support/upstash-front.js'
import { CLIENT, callerOf } from './held.js'
import { type Host, OBJECTS, startWorkerd, worker } from './hosts.js'

const PATIENTLY = { timeout: 20_000 }

const borrowedFrom = (scriptName: string) => ({ RATE_LIMIT: { ...OBJECTS.RATE_LIMIT, scriptName } })

describe('the store contract, inside workerd', () => {
  let host: Host
  beforeAll(async () => {
    host = await startWorkerd([await worker('contract', { durableObjects: OBJECTS })])
  })
  afterAll(() => host?.stop())

  test.each(storeContract(memoryStore).map(({ name }) => name))('%s', async (name) => {
    const response = await fetch(host.url, { method: 'POST', body: name })
    expect(await response.text()).toBe('passed')
  })
})

test('two Workers on one namespace admit 20 of 60 at once, and the count survives a restart', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'slidegate-objects-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const workers = [
    await worker('worker', { name: 'one', durableObjects: OBJECTS }),
    await worker('worker', { name: 'other', durableObjects: borrowedFrom('one') }),
  ]

  async function admittedOf(count: number, key: string): Promise<number> {
    const { urls, stop } = await startWorkerd(workers, folder)
    const headers = { 'x-api-key': key, 'cf-connecting-ip': CLIENT }
    const statuses = await Promise.all(
      Array.from({ length: count }, async (_, i) => {
        const response = await fetch(`${urls[i % 2]}/paybot/v2/me`, { headers })
        await response.text()
        return response.status
      }),
    ).finally(stop)
    expect(statuses.filter((status) => status !== 200 && status !== 429)).toEqual([])
    return statuses.filter((status) => status === 200).length
  }

  expect(await admittedOf(60, 'issued')).toBe(20)
  expect(await admittedOf(2, 'issued')).toBe(0)
  expect(await admittedOf(2, 'issued-later')).toBe(2)
})

test("a long request's lease is renewed, and its row goes when the request ends", async () => {
  const { url, urls, stop } = await startWorkerd([
    await worker('worker', { name: 'app', durableObjects: borrowedFrom('lab') }),
    await worker('lab', { name: 'lab', durableObjects: OBJECTS }),
  ])
  onTestFinished(stop)
  const caller = callerOf({ url })
  async function leaseEndsAt(): Promise<number | undefined> {
    const body = JSON.stringify({ key: caller.who })
    const { rows } = await (await fetch(`${urls[1]}/object/look`, { method: 'POST', body })).json()
    return rows.find(({ quota }) => quota.startsWith('slots'))?.expires_at
  }

  const response = caller.ask('/held/slow')
  await caller.reaches({ stage: 'waiting' })
  const first = (await leaseEndsAt()) as number
  await expect.poll(leaseEndsAt, PATIENTLY).toBeGreaterThan(first)
  await caller.letGo()
  await response
  await expect.poll(leaseEndsAt, PATIENTLY).toBeUndefined()
})

describe('createLimiter on workerd', async () => {
  const redis = await startRedis()
  const upstash = await startUpstashFront(redis.url)
  let host: Host
  beforeAll(async () => {
    const durableObjects = {
      ...OBJECTS,
      STRANGER: { className: 'Stranger', useSQLite: true },
      NO_SQLITE: { className: 'KeyValueObject' },
    }
    host = await startWorkerd([
      await worker('lab', {
        name: 'lab',
        durableObjects,
        kvNamespaces: ['KV'],
        serviceBindings: { SERVICE: 'lab' },
        bindings: {
          TEXT: 'secret',
          UPSTASH_REDIS_REST_URL: upstash.url,
          UPSTASH_REDIS_REST_TOKEN: upstash.token,
        },
      }),
    ])
  })
  afterAll(async () => {
    await host?.stop()
    await upstash.stop()
    await redis.stop()
  })

  async function call(path: string, key?: string, options = {}) {
    const response = await fetch(`${host.url}/${path}`, {
      method: 'POST',
      body: JSON.stringify({ key, options }),
    })
    return response.json()
  }
  const EMPTY = { tables: [], rows: [], alarm: null }

  describe('storage', () => {
    test('is in format 1, and names no subject', async () => {
      await call('consume', 'stored')
      const { tables, rows, alarm } = await call('object/look', 'stored')
      expect([tables, rows.length, alarm]).toEqual([['tallies_v1'], 1, rows[0].expires_at])
      expect({ ...rows[0], state: JSON.parse(rows[0].state) }).toEqual({
        quota: 'lab:3600000:key',
        expires_at: alarm,
        state: { hits: [[alarm - 3_600_000, 1]], blockedUntil: 0, generation: 0, expiresAt: alarm },
      })
    })

    test("survives the object's eviction, lockout included", async () => {
      const options = { limit: 1, blockFor: '2h' }
      await call('consume', 'evicted', options)
      await call('consume', 'evicted', options)
      expect(await call('object/evict', 'evicted')).toHaveProperty('error')
      expect(await call('peek', 'evicted', options)).toMatchObject({ reason: 'blocked', degraded: false })
    })

    test('is not made by a peek, or by a refusal of a stranger', async () => {
      expect(await call('peek', 'unknown')).toMatchObject({ remaining: 3, degraded: false })
      expect(await call('consume', 'unknown', { limit: 0 })).toMatchObject({
        reason: 'never',
        degraded: false,
      })
      expect(await call('object/look', 'unknown')).toEqual(EMPTY)
    })

    test('is removed once the last window is empty, and made again when needed', async () => {
      for (let round = 0; round < 2; round++) {
        expect(await call('consume', 'brief', { window: '200ms' })).toMatchObject({
          remaining: 2,
          degraded: false,
        })
        await call('consume', 'brief', { window: '600ms' })
        await expect.poll(() => call('object/look', 'brief'), PATIENTLY).toEqual(EMPTY)
      }
    })

    test('keeps a long window when a short one ends', async () => {
      await call('consume', 'mixed', { window: '300ms' })
      await call('consume', 'mixed')
      const inAnHour = expect.toSatisfy((alarm) => alarm > Date.now() + 3_000_000)
      await expect.poll(() => call('object/look', 'mixed'), PATIENTLY).toMatchObject({ alarm: inAnHour })
      expect(await call('peek', 'mixed')).toMatchObject({ remaining: 2 })
    })

    test('keeps a reset as long as the lockout that it lifted, which other isolates may remember', async () => {
      const options = { limit: 1, window: '2s', blockFor: '30d' }
      await expect
        .poll(() => call('consume', 'pardoned', options), PATIENTLY)
        .toMatchObject({ allowed: false })
      await expect
        .poll(async () => (await call('object/look', 'pardoned')).alarm, PATIENTLY)
        .toBeGreaterThan(Date.now() + 86_400_000)
      await call('reset', 'pardoned', options)
      const [row] = (await call('object/look', 'pardoned')).rows
      expect(JSON.parse(row.state)).toMatchObject({ hits: [], blockedUntil: 0 })
      expect(row.expires_at).toBeGreaterThan(Date.now() + 29 * 86_400_000)
    })
  })

  test('prefetch admits the limit, with fewer calls', async () => {
    const options = { name: 'prefetch', limit: 100, prefetch: true }
    let admitted = 0
    for (let i = 0; i < 105; i++) if ((await call('consume', 'busy', options)).allowed) admitted++
    const { hits } = JSON.parse((await call('object/look', 'busy')).rows[0].state)
    expect([admitted, hits.length < 90]).toEqual([100, true])
  })

  describe('outages', () => {
    test('a failing object degrades only its own key, which stays limited, and a probe outlives the response', async () => {
      await call('consume', 'unlucky')
      await call('object/fault/throws', 'unlucky')
      const decisions = []
      for (let i = 0; i < 3; i++) decisions.push(await call('consume', 'unlucky'))
      expect(decisions).toMatchObject([true, true, false].map((allowed) => ({ allowed, degraded: true })))
      expect(await call('consume', 'lucky')).toMatchObject({ allowed: true, degraded: false })
      expect(await call('log')).toEqual([expect.stringContaining('the object is overloaded')])

      await call('object/fault/distant', 'unlucky')
      await expect.poll(() => call('peek', 'unlucky'), PATIENTLY).toMatchObject({ degraded: false })
      expect(await call('consume', 'unlucky')).toMatchObject({ allowed: false, degraded: false })
      const storedHits = async () => JSON.parse((await call('object/look', 'unlucky')).rows[0].state).hits
      await expect.poll(storedHits, PATIENTLY).toHaveLength(3)
    })

    test.each(['throws', 'mute'])('settlements count once after a fault: %s', async (fault) => {
      expect(await call(`settle/${fault}`, `settled ${fault}`)).toEqual({ flushed: true, stored: 707 })
    })

    test('a frozen object hangs no request, and a charge that it makes late is given back', async () => {
      const options = { storeTimeout: 250, onStoreFailure: 'refuse', binding: 'RATE_LIMIT' }
      await call('object/fault/frozen', 'frozen')
      expect(await call('consume', 'frozen', options)).toMatchObject({ reason: 'unavailable' })
      await call('object/fault/none', 'frozen')
      // The charge made the table, and giving it back left no row.
      await expect
        .poll(() => call('object/look', 'frozen'), PATIENTLY)
        .toMatchObject({ tables: ['tallies_v1'], rows: [] })
    })

    test('Upstash is used again after an error, given waitUntil', async () => {
      const options = { binding: 'UPSTASH' }
      upstash.failWith('ERR max requests limit exceeded')
      expect(await call('consume', 'key', options)).toMatchObject({ allowed: true, degraded: true })
      upstash.failWith(undefined)
      await expect.poll(() => call('peek', 'key', options), PATIENTLY).toMatchObject({ degraded: false })
    })
  })

  test('wait admits the calls of several requests, and hangs none', async () => {
    const calls = Array.from({ length: 4 }, () => call('wait', 'patient', { limit: 1, window: 100 }))
    expect(await Promise.all(calls)).toMatchObject(Array(4).fill({ allowed: true, degraded: false }))
  })

  describe('a wrong binding', () => {
    test.each([
      ['MISSING', 'undefined'],
      ['KV', 'an object'],
      ['SERVICE', 'an object'],
      ['TEXT', 'a string'],
    ])('%s throws at construction, and names the fix', async (binding, shown) => {
      const { error } = await call('consume', 'key', { binding })
      expect(error).toContain(`TypeError: slidegate: namespace is ${shown}. Pass a Durable Object binding`)
      expect(error).toContain('durable_objects.bindings')
    })

    test.each([
      ['STRANGER', 'class_name'],
      ['NO_SQLITE', 'new_sqlite_classes'],
    ])('%s, which only a call can tell, is logged with the fix', async (binding, fix) => {
      await call('log')
      expect(await call('consume', 'key', { binding })).toMatchObject({ degraded: true })
      expect(await call('log')).toEqual([expect.stringContaining(fix)])
    })
  })
})
