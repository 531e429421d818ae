// Random traffic goes through two processes under a random policy, with controls and an outage. Whatever the dashboard
// and `top` then say must be what the clients got, or get next.

import { Redis } from 'ioredis'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { workspace } from '../cli/run.js'
import { startProcess } from '../runtimes/hosts.js'
import { drawRules } from '../simulation/policy.js'
import { seededRandom, seeds } from '../simulation/random.js'
import { startRedis } from '../support/redis-server.js'
import { until } from '../support/until.js'
import { callerOf } from './rig.js'

const { config, json } = workspace()
const server = await startRedis()
const redis = new Redis(server.url)
afterAll(async () => {
  redis.disconnect()
  await server.stop()
})

const CALLERS = [
  { id: 'ann', pool: 'acme' },
  { id: 'bob', pool: 'acme' },
  { id: 'cy', pool: 'globex', plan: 'pro' },
  { id: 'dee' },
]
const PEOPLE = [
  ...CALLERS.map((caller, i) => ({
    caller: caller.id,
    pool: caller.pool,
    ip: `203.0.113.${i % 3}`,
    key: `k${i % 2}`,
  })),
  { ip: '203.0.113.0' },
  { ip: '2001:db8::1' },
]

/** Its windows outlast the test, so that time changes no answer. */
function writePolicy(random) {
  const rules = drawRules(random, { shadows: true }).map(({ name, by, plans, shadow, blockFor }) => ({
    name,
    by,
    plans: random.oneIn(4) ? { ...plans, anonymous: 0 } : plans,
    shadow,
    limit: 8 + random(by === 'all' ? 200 : 40),
    window: '1h',
    blockFor: blockFor && '1h',
    cost: random.pick([1, 1, 2, 'varies']),
    onStoreFailure: random.pick(['local', 'refuse']),
  }))
  const file = config(`
    import { Redis } from 'ioredis'
    import { redisStore } from 'slidegate/redis'
    const callers = ${JSON.stringify(CALLERS)}
    const partOf = (part) => (part === 'key' ? ({ header }) => header('x-key') : part)
    export default {
      store: redisStore({ client: new Redis('${server.url}'), prefix: '${crypto.randomUUID()}:' }),
      storeTimeout: '20s', controls: true, activity: true, trustProxy: 1, logger: false,
      preflight: { limit: 2, window: '1h' },
      identify: ({ header }) => callers.find(({ id }) => id === header('x-caller')),
      lookup: ${random.oneIn(3)} ? undefined : ({ caller, pool }) => callers.find((one) => [one.id, one.pool].includes(caller ?? pool)),
      rules: ${JSON.stringify(rules)}.map((rule) => ({
        ...rule,
        by: [rule.by].flat().map(partOf),
        cost: rule.cost === 'varies' ? ({ header }) => Number(header('x-cost')) : rule.cost,
      })),
    }`)
  return { rules, file }
}

/** `/catch-up` stands for two seconds of waiting, by which a process knows all that the other has done. */
async function startApp(file) {
  const app = config(`
    import express from 'express'
    import { dashboard } from 'slidegate/dashboard'
    import { rateLimit } from 'slidegate/express'
    import limits from '${file}'
    const [now, ahead] = [performance.now.bind(performance), { ms: 0 }]
    performance.now = () => now() + ahead.ms
    const limiter = rateLimit({ ...limits, clock: Date.now })
    const server = express()
      .use('/limits', dashboard(limiter, { authorize: () => 'edit' }).node)
      .use('/catch-up', async (req, res) => {
        const isFlushed = await limiter.flush()
        ahead.ms += 2000
        res.json(isFlushed && (await limiter.status()).store === 'up')
      })
      .use(limiter, (req, res) => res.end())
      .listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port))`)
  const { url, stop } = await startProcess(process.execPath, [app])
  onTestFinished(stop)
  return url
}

async function runEpisode(seed, verdicts) {
  const random = seededRandom(seed)
  const { rules, file } = writePolicy(random)
  const urls = await Promise.all([startApp(file), startApp(file)])
  const call = (method, parameters) => callerOf(`${random.pick(urls)}/limits`)(method, parameters)
  const isCaughtUp = async (url) => (await fetch(`${url}/catch-up`)).json()
  const catchUp = () => Promise.all(urls.map((url) => until('it has caught up', () => isCaughtUp(url))))
  const got = { limit: 0, banned: 0, unavailable: 0, preflight: 0 }
  const about = (what) => `SEED=${seed}: ${JSON.stringify({ ...what, rules })}`

  /** Gives why the client was refused, or 'ok'. */
  async function send({ ip, caller, key }, isPreflight = false) {
    const headers = {
      'x-forwarded-for': ip,
      'x-caller': caller ?? '',
      'x-key': key ?? '',
      'x-cost': `${1 + random(5)}`,
    }
    const cors = isPreflight && { origin: 'https://app.example', 'access-control-request-method': 'GET' }
    const response = await fetch(random.pick(urls), {
      method: isPreflight ? 'OPTIONS' : 'GET',
      headers: { ...headers, ...cors },
    })
    const isBan = /banned/.test(await response.text())
    if (response.ok) return 'ok'
    const cause =
      response.status === 503 ? 'unavailable' : isBan ? 'banned' : isPreflight ? 'preflight' : 'limit'
    got[cause]++
    return cause
  }

  async function sendSome(count) {
    for (let i = 0; i < count; i++) await send(random.pick(PEOPLE), random.oneIn(8))
  }

  function drawSubject(person, parts = ['caller', 'pool', 'ip', 'key']) {
    const part = random.pick(parts.filter((part) => person[part]))
    return { [part]: person[part] }
  }

  async function checkVerdict() {
    await catchUp()
    const person = random.pick(PEOPLE)
    const who = drawSubject(person)
    const { verdict } = (await call('GET', { call: 'subject', ...who })).body
    const next = await send(person)
    const isAboutOthers = verdict.proviso !== '' && (person.caller ?? person.key) !== undefined
    verdicts.add(verdict.kind)
    if (verdict.kind === 'passes') expect(next, about({ who, verdict })).toBe('ok')
    if (verdict.kind === 'banned') expect(next, about({ who, verdict })).toBe('banned')
    if (verdict.kind === 'refused' && !isAboutOthers) expect(next, about({ who, verdict })).not.toBe('ok')
  }

  /** Makes a change, and resolves to whether the dashboard said that it had. */
  async function change(name, parameters) {
    const { status, body } = await call('POST', { call: name, ...parameters })
    await catchUp()
    return status === 200 && body.changed
  }

  async function checkBan() {
    const who = drawSubject(random.pick(PEOPLE), ['caller', 'pool', 'ip'])
    const isNamed = (person) => Object.entries(who).every(([part, id]) => person[part] === id)
    expect(await change('ban', { ...who, for: '1h' }), about({ who })).toBe(true)
    for (const person of PEOPLE)
      expect((await send(person)) === 'banned', about({ who, person })).toBe(isNamed(person))
    await checkVerdict()
    await checkVerdict()
    expect(await change('unban', who), about({ who })).toBe(true)
    for (const person of PEOPLE) expect(await send(person), about({ who, person })).not.toBe('banned')
  }

  /** The person is shut out under one rule, and then given no limit under any. */
  async function checkOverrides() {
    const person = random.pick(PEOPLE)
    const who = Object.fromEntries(Object.entries(person).filter(([, id]) => id))
    const [first] = rules
    if (!(await change('override', { ...who, rule: first.name, limit: 0, for: '1h' }))) return
    expect(await send(person), about({ who })).toBe('limit')
    const made = []
    for (const { name } of rules)
      made.push(await change('override', { ...who, rule: name, limit: 'unlimited', for: '1h' }))
    if (made.every(Boolean)) expect(await send(person), about({ who })).toBe('ok')
    await checkVerdict()
    for (const { name } of rules) if (!random.oneIn(4)) await change('clearOverride', { ...who, rule: name })
  }

  for (let round = 0; round < 6; round++) {
    await sendSome(random(30))
    for (let i = 0; i < 5; i++) await checkVerdict()
    await random.pick([checkBan, checkOverrides])()
    if (round !== 3) continue
    await redis.config('SET', 'maxmemory', 1)
    await sendSome(20).finally(() => redis.config('SET', 'maxmemory', 0))
  }

  await catchUp()
  for (const last of ['15m', '24h']) {
    expect((await call('GET', { call: 'activity', last })).body.refusals, about({ last })).toEqual(got)
    expect((await json('top', '--last', last, '--config', file)).refusals, about({ last })).toEqual(got)
  }
  return got
}

test('totals, verdicts and changes are true', { timeout: 3_600_000 }, async () => {
  const [verdicts, causes] = [new Set(), new Set()]
  for (const seed of seeds(6))
    for (const [cause, count] of Object.entries(await runEpisode(seed, verdicts)))
      if (count > 0) causes.add(cause)
  expect([...verdicts]).toEqual(expect.arrayContaining(['passes', 'refused', 'banned']))
  expect(causes.size).toBe(4)
})
