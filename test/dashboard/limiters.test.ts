import { createLimiter, memoryStore } from 'slidegate'
import { rateLimit } from 'slidegate/express'
import { expect, onTestFinished, test, vi } from 'vitest'
import { serve } from './rig.js'

const ip = '203.0.113.7'
const byIp = { name: 'api', by: 'ip', limit: 5, window: '1h', controls: true, activity: true }
const byCaller = { ...byIp, by: 'caller' }
const bansOn = (limiters) => Promise.all(limiters.map(async (one) => (await one.listControls()).bans.length))

test('rules of one name on two stores stay apart, and a ban reaches both', async () => {
  const limiters = [createLimiter(byIp), createLimiter(byIp)]
  const { call } = await serve(limiters)
  await limiters[1].consume({ ip })
  await call('POST', { call: 'override', rule: 'api (2)', ip, limit: '7', for: 'forever' })
  expect((await call('GET', { call: 'subject', ip })).body.standings).toMatchObject([
    { id: 'api', used: 0, limit: 5 },
    { id: 'api (2)', used: 1, limit: 7 },
  ])

  await call('POST', { call: 'ban', ip, for: '1h' })
  expect(await bansOn(limiters)).toEqual([1, 1])
  expect((await call('GET', { call: 'controls' })).body).toMatchObject({ bans: 1, overrides: 1 })
  await call('POST', { call: 'unban', ip })
  expect(await bansOn(limiters)).toEqual([0, 0])
})

test('an entry is unused only if no limiter has its rule, and is then cleared by that name', async () => {
  const store = memoryStore()
  const [gone, ...limiters] = ['gone', 'api', 'other'].map((name) => createLimiter({ ...byIp, name, store }))
  await gone.override('gone', { ip }, { limit: 9 })
  await gone.setLimit('gone', { limit: 8 })
  await limiters[1].override('other', { ip }, { add: 7 })
  const { call } = await serve(limiters)
  const effects = async () =>
    (await call('GET', { call: 'controls' })).body.entries.map(({ effect }) => effect)
  const live = { id: 'other', name: 'other', add: 7, isUnused: false }
  expect(await effects()).toEqual([
    { name: 'gone', plan: null, limit: 8, isUnused: true },
    { name: 'gone', limit: 9, isUnused: true },
    live,
  ])
  for (const name of ['clearOverride', 'clearLimit'])
    expect((await call('POST', { call: name, formerRule: 'gone', ip })).body).toEqual({ changed: true })
  expect(await effects()).toEqual([live])
})

test("a caller is banned if any limiter's lookup knows it, and a mistyped id nowhere", async () => {
  const knowing = (id) =>
    createLimiter({ ...byCaller, lookup: ({ caller }) => (caller === id ? { id } : undefined) })
  const limiters = [createLimiter(byIp), knowing('shop'), knowing('bank')]
  const { call } = await serve(limiters)
  expect((await call('POST', { call: 'ban', caller: 'shpo', for: '1h' })).body).toContain('no such caller')
  expect(await bansOn(limiters)).toEqual([0, 0, 0])
  expect((await call('POST', { call: 'ban', caller: 'bank', for: '1h' })).body).toEqual({ changed: true })
  expect(await bansOn(limiters)).toEqual([1, 0, 1])
})

test('a ban says so if one limiter exempts the address', async () => {
  const { call } = await serve([createLimiter(byIp), rateLimit({ ...byIp, exemptIps: ip })])
  expect((await call('POST', { call: 'ban', ip, for: '1h' })).body.remark).toContain('exemptIps')
  expect((await call('GET', { call: 'subject', ip })).body.isExempt).toBe(true)
})

test("a failure of the app's lookup is shown as one, and its text only logged", async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  const lookup = () => Promise.reject(new TypeError('postgres://app:hunter2@db'))
  const { call } = await serve([createLimiter(byCaller), createLimiter({ ...byCaller, lookup })])
  const { body } = await call('GET', { call: 'subject', caller: 'shop' })
  expect(body).toMatchObject({
    standings: [{ id: 'api' }],
    failures: ['api (2): The server failed. Its log has the cause.'],
  })
  expect(log).toHaveBeenCalledOnce()
})
