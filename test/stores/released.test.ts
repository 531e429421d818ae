import { Redis } from 'ioredis'
import * as slidegate from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { storeContract } from 'slidegate/testing'
import { afterAll, beforeEach, describe, expect, test } from 'vitest'
import { fromIoRedis } from '../../packages/redis/src/clients/ioredis.js'
import { withClock } from '../support/fake-redis-clock.js'
import { startRedis } from '../support/redis-server.js'
import { HISTORIES, jsonShelf, play, question } from './histories.js'
import released from './released-0.1.0.json' with { type: 'json' }

const server = await startRedis()
const redis = new Redis(server.url)
beforeEach(() => redis.flushall())
afterAll(async () => {
  redis.disconnect()
  await server.stop()
})

const clock = { now: 0 }
const onRedis = () => redisStore({ client: withClock(fromIoRedis(redis), () => clock.now) })
const onRows = (rows) => slidegate.createLedger(jsonShelf(slidegate, rows))

/** A slot's ticket is random. */
const withoutTickets = (data) => JSON.stringify(data).replace(/\d{14,}/g, 'ticket')

describe.each(Object.entries(HISTORIES))('%s', (name, history) => {
  const { redis: inRedis, object } = released[name]
  const isSet = Array.isArray(inRedis.value)

  test('what 0.1.0 wrote to Redis gives the answers that it gave', async () => {
    if (isSet) await redis.zadd(inRedis.key, ...inRedis.value.toReversed())
    else await redis.set(inRedis.key, Buffer.from(inRedis.value, 'hex'))
    expect(await question(onRedis(), clock, history, inRedis.last)).toEqual(inRedis.answers)
  })

  test('the same is written today, so the two can share a Redis', async () => {
    await play(onRedis(), clock, history)
    if (isSet)
      expect(withoutTickets(await redis.zrange(inRedis.key, 0, -1, 'WITHSCORES'))).toBe(
        withoutTickets(inRedis.value),
      )
    else expect((await redis.getBuffer(inRedis.key)).toString('hex')).toBe(inRedis.value)
  })

  test("a Durable Object's row from 0.1.0 gives the answers that it gave", async () => {
    const rows = new Map([[`rule${history.bucket.subject}`, object.row]])
    expect(await question(onRows(rows), clock, history, object.last)).toEqual(object.answers)
  })

  test('the same row is written today', async () => {
    const rows = new Map()
    await play(onRows(rows), clock, history)
    expect([...rows.values()].map(withoutTickets)).toEqual([withoutTickets(object.row)])
  })
})

describe('extensions written for 0.1.0 pass the contract', () => {
  const connection = {
    run: (command, script, keys, args) => redis[command](script, keys.length, ...keys, ...args),
  }
  const makers = {
    'a shelf': () => onRows(new Map()),
    'a store with only the four methods': () => {
      const { decide, giveBack, renew, reset } = onRows(new Map())
      return { decide: async (...args) => decide(...args), giveBack, renew, reset }
    },
    'a connection with only run': () => redisStore({ client: withClock(connection, () => clock.now) }),
  }

  test.each(Object.entries(makers))('%s', async (_, make) => {
    clock.now = Date.now()
    for (const { run } of storeContract(make, { advance: (ms) => (clock.now += ms) }))
      await expect(run()).resolves.toBeUndefined()
  })
})
