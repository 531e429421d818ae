import { createLimiter, memoryStore } from 'slidegate'
import { rateLimit } from 'slidegate/express'
import { expect, test, vi } from 'vitest'

const rule = { limit: 1, window: '1m' }
const named = { name: 'a', ...rule }
const identify = () => undefined

test.each([
  [undefined, /options of rateLimit is undefined/],
  [{ window: '1m' }, /limit is undefined\. Use a whole number/],
  [{ ...rule, limit: Number.NaN }, /limit is NaN/],
  [{ ...rule, limit: -1 }, /limit is -1/],
  [{ ...rule, limit: 1.5 }, /limit is 1\.5/],
  [{ ...rule, limit: '20x' }, /limit is '20x'/],
  [{ ...rule, window: 0 }, /window is 0/],
  [{ ...rule, window: 'soon' }, /window is 'soon'.*'2m'/],
  [{ ...rule, window: '9999d' }, /at most 3650 days/],
  [{ ...rule, windowMS: 1000 }, /windowMS \(1000\).*Use window/],
  [{ ...rule, max: 5 }, /max.*Use limit/],
  [{ ...rule, trustproxy: 1 }, /Use trustProxy/],
  [{ ...rule, cost: 0.5 }, /cost is 0\.5/],
  [{ ...rule, by: 'user' }, /by is 'user'/],
  [{ ...rule, by: 'caller' }, /by is 'caller'.*identify/],
  [{ ...rule, identify }, /by is undefined/],
  [{ ...rule, plans: { pro: 5 } }, /plans.*identify/],
  [{ ...rule, identify, by: 'ip', plans: { pro: 'many' } }, /plans\.pro is 'many'/],
  [{ concurrency: 1, window: '1m' }, /window is '1m'.*concurrency/],
  [{ concurrency: 1, refundWhen: identify }, /refundWhen.*concurrency/],
  [{ ...rule, maxHold: '1s' }, /maxHold.*only with concurrency/],
  [{ ...rule, shadow: 'yes' }, /shadow is 'yes'/],
  [{ ...rule, match: 'login' }, /match is 'login'/],
  [{ ...rule, by: [] }, /by is \[\]/],
  [{ ...rule, by: ['ip', 'all'] }, /by is \['ip', 'all'\]/],
  [{ ...rule, proxyHeader: 'via' }, /proxyHeader is 'via'/],
  [{ ...rule, trustProxy: 'true' }, /trustProxy is 'true'.*number of proxies/],
  [{ ...rule, match: /login/ }, /match is/],
  [{ ...rule, match: [] }, /match is \[\]/],
  [{ ...rule, store: memoryStore() }, /name is undefined/],
  [{ ...named, store: {} }, /store is an object.*redisStore/],
  [{ rules: [] }, /rules is \[\]/],
  [{ rules: [rule] }, /rules\[0\]\.name is undefined/],
  [{ rules: [named, named] }, /rules\[1\]\.name is 'a'/],
  [{ rules: [{ ...named, store: memoryStore() }] }, /store.*in rules\[0\]/],
  [{ rules: [named], limit: 5 }, /limit is 5.*inside a rule/],
  [{ ...rule, style: 'github' }, /style is 'github'/],
  [{ ...rule, ietfHeaders: true }, /ietfHeaders is true.*'draft-10'/],
  [{ ...rule, trustProxy: true }, /trustProxy is true.*number of proxies/],
  [{ ...rule, trustProxy: ['10.0.0.0/33'] }, /trustProxy is '10\.0\.0\.0\/33'/],
  [{ ...rule, exemptIps: ['1234'] }, /exemptIps is '1234'/],
  [{ ...rule, ipv6Prefix: 129 }, /ipv6Prefix is 129/],
  [{ ...rule, preflight: false }, /preflight is false/],
  [{ ...rule, preflight: { limit: 1 } }, /preflight\.window is undefined/],
  [{ ...rule, onStoreFailure: 'open' }, /onStoreFailure is 'open'/],
  [{ ...rule, storeTimeout: -5 }, /storeTimeout is -5/],
  [{ ...rule, logger: true }, /logger is true/],
  [{ ...rule, clock: 5 }, /clock is 5/],
])('rateLimit refuses %o', (options, message) => {
  expect(() => rateLimit(options)).toThrow(message)
})

test('a wrong number is a RangeError, and a wrong kind a TypeError', () => {
  expect(() => createLimiter({ ...rule, limit: -1 })).toThrow(RangeError)
  expect(() => createLimiter({ ...rule, limit: 'one' })).toThrow(TypeError)
  expect(() => createLimiter({ ...rule, by: () => 'key' })).toThrow(TypeError)
  expect(() => memoryStore({ maxBytes: 0 })).toThrow(RangeError)
})

test.each([
  [2500, 2500],
  ['500ms', 500],
  [' 2 m ', 120_000],
  ['1.5h', 5_400_000],
  ['30d', 2_592_000_000],
])('a window of %j is %i ms', async (window, windowMs) => {
  expect(await createLimiter({ limit: 1, window }).peek('key')).toMatchObject({ windowMs })
})

test('peek and reset say what is wrong with their arguments', async () => {
  const limiter = rateLimit({ rules: [named, { ...rule, name: 'b', by: 'all' }] })
  await expect(limiter.peek('c', { ip: '192.0.2.1' })).rejects.toThrow("The known rules are 'a', 'b'")
  await expect(limiter.reset('c', { ip: '192.0.2.1' })).rejects.toThrow("The known rules are 'a', 'b'")
  await expect(limiter.reset('a', { key: 'k' })).rejects.toThrow('Pass { ip }')
  await expect(limiter.peek('a', { ip: 'localhost' })).rejects.toThrow("subject.ip is 'localhost'")
  expect(await limiter.peek('b')).toMatchObject({ allowed: true, remaining: 1 })
})

test('peek says what to do about a limit that needs a request', async () => {
  const limiter = rateLimit({ ...named, limit: ({ native }) => native.user.limit })
  await expect(limiter.peek('a', { ip: '192.0.2.1' })).rejects.toThrow("rule 'a' needs a request")
  const caller = { id: 'any', limits: { a: 7 } }
  expect(await limiter.peek('a', { ip: '192.0.2.1', caller })).toMatchObject({ remaining: 7 })
})

test('construction sets no timer and draws no randomness', () => {
  const spies = [
    vi.spyOn(globalThis, 'setTimeout'),
    vi.spyOn(globalThis, 'setInterval'),
    vi.spyOn(Math, 'random'),
    vi.spyOn(crypto, 'randomUUID'),
  ]
  rateLimit({ ...named, style: 'paybot', store: { decide() {} } })
  createLimiter(rule)
  const calls = spies.map((spy) => spy.mock.calls.length)
  vi.restoreAllMocks()
  expect(calls).toEqual([0, 0, 0, 0])
})

test.for([
  [{ ...rule, cost: 0.004 }, /cost is 0\.004\. .*smaller unit/],
  [{ ...rule, window: () => '1m' }, /window is a function\. .*a rule for each plan/],
  [
    { ...rule, identify, by: 'ip', plans: { pro: { limit: 5, window: '1s' } } },
    /plans\.pro is an object\. .*a rule for each plan/,
  ],
])('%j is refused with its remedy', ([options, message]) => {
  expect(() => rateLimit(options)).toThrow(message)
})

test.for([
  [['a', { cost: 0.004 }], /cost is 0\.004\. .*smaller unit/],
  [['a', { cost: { default: '1.5' } }], /cost\.default is '1\.5'\. .*smaller unit/],
  [
    [{ id: 'a', billingDay: new Date() }],
    /^slidegate: billingDay, in the caller from this call, is a Date\. .*getUTCDate/,
  ],
  [[''], /key is ''\. Pass text that is not empty/],
])('consume(%j) is refused with its remedy', async ([args, message]) => {
  await expect(createLimiter(rule).consume(...args)).rejects.toThrow(message)
})
