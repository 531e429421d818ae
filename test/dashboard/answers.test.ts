// The page gives no sure answer that is false.

import { Redis } from 'ioredis'
import { createLimiter, memoryStore } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { describe, expect, onTestFinished, test } from 'vitest'
import { serve as serveLimited } from '../engine/rig.js'
import { startRedis } from '../support/redis-server.js'
import { startSqlStores } from '../support/sql-stores.js'
import { card, startApp } from './app.js'
import { press, skipToRefresh, textOf, useBrowser } from './browser.js'
import { serve } from './rig.js'

const open = useBrowser()
const { stores } = await startSqlStores()

const BY_CALLER = { name: 'api', by: 'caller', limit: 2, window: '1h', controls: true, activity: true }
const isGreen = async (page) => (await page.locator('.verdict .dot').count()) > 0
const canSubmit = (page) => page.locator('dialog [type=submit]').isEnabled()

async function search(page, text: string): Promise<void> {
  await page.getByRole('searchbox', { name: 'Address, range' }).fill(text)
  await press(page, 'Look up')
}

async function startOnRedis() {
  const redis = await startRedis()
  const client = new Redis(redis.url).on('error', () => {})
  onTestFinished(() => redis.stop().then(() => client.disconnect()))
  return { redis, client, store: redisStore({ client }) }
}

describe.for([
  ['in memory', memoryStore],
  ['on SQLite', stores.SQLite],
])('%s', ([, newStore]) => {
  const start = () => startApp({ store: newStore() })

  test('one box finds an address, a caller, a pool, a key and a range, as people paste them', async () => {
    const app = await start()
    await app.limiter.ban({ ip: '198.51.100.0/24' }, { for: '1h', note: 'Scanner' })
    const page = await open(app.url)
    for (const [text, shown] of [
      [' "203.0.113.9:443" ', /^203.0.113.9 Address .*Refused now, under logins.*Locked out/],
      ['acme-web', /^acme-web Caller .*Refused now, under API requests/],
      ['globex', /^globex Pool .*500 of 5,000 used/],
      ['ops@globex.example', /^globex-app Caller /],
      ['account-7', /^account-7 Key .*1 of 4 used/],
      ['198.51.100.0 /24', /^198.51.100.0\/24 Range.*Banned .*Scanner/],
      ['198.51.100.77', /Banned, as range 198.51.100.0\/24/],
      ['203.0.113.*', /That is not an address/],
      ['203[.]0[.]113[.]9\u200b', /^203.0.113.9 Address/],
      ['2001:db8::g', /^2001:db8::g .*That is not an address/],
      ['203.0.113.1, 10.0.0.1', /10.0.0.1 .*That is not an address/],
      ['Acme', /^Acme Search Nothing is on record for exactly this/],
      ['203.0.113', /^203.0.113 .*That is not an address/],
    ]) {
      await search(page, text)
      await textOf(page).toMatch(shown)
    }
    await page.getByRole('link', { name: 'Bans and overrides' }).click()
    await page.getByLabel('Search the list').fill('198.51.100.77')
    await textOf(page).toMatch(/1 to 1 of 1 .*Scanner/)
  })

  test('a pool is not green while a member is refused, and leads to that member', async () => {
    const page = await open(`${(await start()).url}#/subject?pool=acme`)
    await textOf(page).toMatch(/may still be refused. The latest refusal was .*Not checked.*API requests/)
    expect(await isGreen(page)).toBe(false)
    await page.locator(card('Recent refusals')).getByRole('link', { name: 'acme-web' }).first().click()
    await textOf(page).toContain('Refused now, under API requests')
  })

  test("a ban on an organisation's name reaches the organisation, and one lift ends it", async () => {
    const app = await start()
    const page = await open(`${app.url}#/controls`)
    await press(page, 'Add a ban')
    await page.getByLabel('Who').fill('globex')
    // At once, as after a paste.
    await page.getByLabel('Who').press('Enter')
    await textOf(page, '.toast').toBe('Banned pool globex.')
    expect(await app.statusFor('globex-app')).toBe(429)
    await press(page, 'Lift the ban on pool globex')
    await press(page, 'Lift')
    await textOf(page).toContain('There are no bans')

    await app.call('POST', { call: 'ban', caller: 'ops@globex.example', for: '1h' })
    expect((await app.logins.listControls()).bans).toMatchObject([{ subject: { caller: 'globex-app' } }])
  })

  test('a wide ban and a lower limit ask first, and the others say what they will not do', async () => {
    const app = await start()
    await app.limiter.ban({ caller: 'globex-app' }, { for: '7d' })
    const page = await open(`${app.url}#/controls`)
    await press(page, 'Add a ban')
    await page.getByLabel('Who').fill('203.0.113.0/2')
    await textOf(page, 'dialog').toMatch(/range 192.0.0.0\/2 .*covers 1,073,741,824 addresses/)
    expect(await canSubmit(page)).toBe(false)
    await page.getByLabel('Who').fill('globex-app')
    await textOf(page, 'dialog').toMatch(/A longer ban stands, which ends in 7 days.*Others in its pool/)
    await press(page, 'Ban')
    await textOf(page, '.toast').toMatch(/^A longer ban stands/)

    await page.goto(`${app.url}#/subject?pool=acme`)
    await press(page, 'Raise tokens')
    await page.getByLabel('Change').selectOption('set')
    await page.getByLabel('New limit').fill('500')
    await textOf(page, 'dialog').toMatch(/used 1,500 already.*This lowers the limit, from 5,000 to 500/)
    expect(await canSubmit(page)).toBe(false)

    await page.goto(`${app.url}#/subject?ip=203.0.113.9`)
    await press(page, 'Raise logins')
    await textOf(page, 'dialog').toContain('It is locked out, and stays refused')
    await press(page, 'Add')
    await textOf(page, '.toast').toContain('It is locked out, and stays refused')
  })
})

test('green needs a subject that is known, and a change to one that is not asks first', async () => {
  const limiter = createLimiter(BY_CALLER)
  for (const id of ['acme', 'two  spaces', 'two spaces', ' padded']) await limiter.consume({ id })
  await limiter.consume({ id: 'ann', pool: 'acme' })
  await limiter.ban({ pool: 'acme' }, { for: 1 })
  const { url } = await serve(limiter)
  const page = await open(`${url}/#/subject?caller=acme`)
  await textOf(page).toContain('Its next request will pass.')
  expect(await isGreen(page)).toBe(true)

  await search(page, 'Acme')
  await page.getByRole('link', { name: 'Acme' }).first().click()
  await textOf(page).toMatch(/^Acme Caller .*Nothing is on record for exactly this/)
  expect(await isGreen(page)).toBe(false)
  await press(page, 'Raise api')
  await textOf(page, 'dialog').toContain('If it is misspelt, this will reach nobody')
  expect(await canSubmit(page)).toBe(false)

  await page.goBack()
  await textOf(page, 'dialog').toBe('')
  await page.goto(`${url}/#/callers`)
  await textOf(page, card('Heaviest')).toMatch(/two␣␣spaces caller .* two spaces caller .* ␣padded caller/)
})

test('text that is on record as two kinds shows both, and a ban asks which', async () => {
  const limiter = createLimiter({
    controls: true,
    rules: ['caller', 'pool'].map((by) => ({ name: by, by, limit: 1, window: '1h' })),
  })
  await limiter.consume({ id: 'acme', pool: 'other' })
  await limiter.consume({ id: 'ann', pool: 'acme' })
  const page = await open(`${(await serve(limiter)).url}/#/find?text=acme`)
  await textOf(page).toMatch(/acme caller Refused now, under caller.* acme pool Refused now, under pool/)
  await page.getByRole('link', { name: 'Bans and overrides' }).click()
  await press(page, 'Add a ban')
  await page.getByLabel('Who').fill('acme')
  await textOf(page, 'dialog').toContain('more than one kind')
  await page.getByLabel('Which one').selectOption({ label: 'pool acme' })
  await textOf(page, 'dialog').toContain('Requests from pool acme')
  await page.getByLabel('Who').fill('192.0.2.5:443')
  await textOf(page, 'dialog').toContain('Requests from address 192.0.2.5 will')
})

test('a cost that varies is not green, and an address is not red for requests that it never made', async () => {
  const { limiter, send } = serveLimited({
    ...BY_CALLER,
    identify: () => ({ id: 'ann' }),
    limit: 6000,
    cost: () => 4000,
    plans: { anonymous: 0 },
  })
  await send()
  const { url } = await serve(limiter)
  const page = await open(`${url}/#/subject?caller=ann`)
  await textOf(page).toContain('costs vary, and a request that costs more than 2,000 is refused')
  expect(await isGreen(page)).toBe(false)
  await search(page, '203.0.113.1')
  await textOf(page).toContain('api is left out. It refuses requests that have no caller or key')
  expect(await page.locator('.notice.bad').count()).toBe(0)
})

test('a ban names the rules that it misses', async () => {
  const limiters = [
    createLimiter(BY_CALLER),
    createLimiter({ ...BY_CALLER, name: 'exports', controls: false }),
    serveLimited({ ...BY_CALLER, name: 'shield', by: 'ip' }).limiter,
  ]
  await limiters[0].consume({ id: 'ann' })
  const page = await open(`${(await serve(limiters)).url}/#/subject?caller=ann`)
  await press(page, 'Ban')
  const misses =
    /It misses exports, as that limiter has no controls. It misses shield, as that limiter knows no callers/
  await textOf(page, 'dialog').toMatch(misses)
  await press(page, 'Ban')
  await textOf(page, '.toast').toMatch(misses)
})

test('a change that may reach another rule of the same name asks first', async () => {
  const store = memoryStore()
  const page = await open(
    (await serve(['1h', '1m'].map((window) => createLimiter({ ...BY_CALLER, store, window })))).url,
  )
  await press(page, 'Change the limit of api')
  await page.getByLabel('New limit').fill('5')
  await textOf(page, 'dialog').toContain('This changes api (2) in the same way')
  expect(await canSubmit(page)).toBe(false)
})

test('limiters that count the same requests are not added up twice', async () => {
  const store = memoryStore()
  const limiters = [store, store, memoryStore()].map((store) =>
    createLimiter({ ...BY_CALLER, limit: 0, store }),
  )
  for (const limiter of limiters) await limiter.consume({ id: 'ann' })
  const { body } = await (await serve(limiters)).call('GET', { call: 'activity', last: '1h' })
  expect(body.refusals.limit).toBe(3)
})

test('a link leads to its own subject or rule, or to a notice, and Back returns to the same place', async () => {
  const limiter = createLimiter(BY_CALLER)
  const long = 'x'.repeat(200)
  for (const id of [long, long, ...Array(24).keys()]) await limiter.consume({ id: `${id}` })
  const { url } = await serve(limiter)
  const page = await open(`${url}/#/callers`, { viewport: { width: 800, height: 400 } })
  await textOf(page, card('Heaviest')).toContain('cut short')
  expect(await page.getByRole('link', { name: 'xxx' }).count()).toBe(0)

  const link = page.getByRole('link', { name: '12', exact: true })
  await link.scrollIntoViewIfNeeded()
  const top = await page.evaluate('scrollY')
  await link.click()
  await textOf(page).toContain('1 of 2 used')
  expect([top > 500, await page.evaluate('scrollY')]).toEqual([true, 0])
  await page.goBack()
  await expect.poll(() => page.evaluate('scrollY')).toBe(top)

  const [{ subject }] = (await limiter.activity()).rules[0].heaviest
  await page.goto(`${url}/#/subject?${new URLSearchParams(subject)}`)
  await textOf(page).toContain('Pass the whole id')
  expect(await page.getByRole('button', { name: 'Ban' }).count()).toBe(0)
  await search(page, long)
  await textOf(page).toContain('2 of 2 used')
  await page.goto(`${url}/#/callers?rule=gone`)
  await textOf(page).toMatch(/There is no rule gone\.[^0-9]*$/)
})

describe('in an outage', { timeout: 60_000 }, () => {
  test('what was loaded stays under its own heading, and a healthy limiter still shows', async () => {
    const { redis, store } = await startOnRedis()
    const limiters = [
      createLimiter({ ...BY_CALLER, store, logger: false, storeTimeout: '2s' }),
      createLimiter({ ...BY_CALLER, name: 'local' }),
    ]
    for (const limiter of limiters) await limiter.consume({ id: 'ann' })
    const [alone, both] = await Promise.all(
      [limiters[0], limiters].map(async (each) => open((await serve(each)).url, { skipsTime: true })),
    )
    for (const page of [alone, both]) await textOf(page, card('api')).toContain('Admitted 1')

    redis.freeze()
    await limiters[1].consume({ id: 'ann' })
    await alone.getByRole('link', { name: '24 h' }).click()
    await textOf(alone).toMatch(/in the last hour.*Loading.*Admitted 1/)
    await skipToRefresh(both)
    await textOf(alone).toMatch(/in the last hour.*What you see is out of date.*Admitted 1/)
    await textOf(both).toMatch(
      /The store is down for api.*At least 0.*Admitted 1 .*Out of date.*local.*Admitted 2/,
    )
    redis.thaw()
    await skipToRefresh(alone)
    await textOf(alone).toContain('in the last 24 hours')

    await alone.route('**', (route) => route.abort())
    await skipToRefresh(alone)
    await textOf(alone).toContain('Store Not known')
  })

  test("with one of two stores down, the other store's bans and counts stay on the screen", async () => {
    const { redis, store } = await startOnRedis()
    const far = createLimiter({ ...BY_CALLER, store, logger: false, storeTimeout: '2s' })
    await far.ban({ caller: 'ann' }, { for: '1h' })
    const { call } = await serve([far, createLimiter({ ...BY_CALLER, name: 'local' })])
    const read = async (...calls) =>
      (await Promise.all(calls.map((one) => call('GET', one)))).map(({ body }) => body)
    const shown = [{ call: 'controls' }, { call: 'subject', caller: 'ann' }]
    await read(...shown)
    redis.freeze()
    const failures = [expect.stringContaining('api: The store is down')]
    expect(await read(...shown, { call: 'subject', caller: 'bob' })).toMatchObject([
      { bans: 1, failures },
      { verdict: { kind: 'banned' }, failures },
      { verdict: { kind: 'unsure' }, failures },
    ])
    redis.thaw()
  })

  test('a ban that is cancelled while the store hangs is said to be on its way, and then to have landed', async () => {
    const { redis, store } = await startOnRedis()
    const limiter = createLimiter({ ...BY_CALLER, store, logger: false, storeTimeout: '2s' })
    await limiter.consume({ id: 'ann', pool: 'acme' })
    await limiter.ban({ caller: 'other' }, { for: '1h' })
    const page = await open(`${(await serve(limiter)).url}/#/subject?caller=ann`)
    await press(page, 'Ban')
    await textOf(page, 'dialog').toContain('on each route')
    await page.waitForResponse((response) =>
      response.request().headers()['slidegate-call']?.includes('reach'),
    )
    redis.freeze()
    await press(page, 'Ban')
    await press(page, 'Cancel')
    await textOf(page).toContain('Ban caller ann. It was sent, and may still take effect.')
    await textOf(page).toContain('The store is down')
    redis.thaw()
    await textOf(page).toContain('Ban caller ann. It has taken effect.')
    await press(page, 'Lift the ban')
    await press(page, 'Lift')
    await textOf(page).toMatch(/It has taken effect.*1 of 2 used/)
  })

  test('history that Redis has lost is said to be lost', async () => {
    const { client, store } = await startOnRedis()
    let now = Date.UTC(2030, 0, 1, 12, 10)
    const limiter = createLimiter({ ...BY_CALLER, limit: 0, store, clock: () => now })
    await limiter.consume({ id: 'ann' }).then(limiter.flush)
    await client.flushall()
    now += 120_000
    await limiter.consume({ id: 'ann' })
    await textOf(await open((await serve(limiter)).url)).toMatch(/At least 1 .*History was lost/)
  })
})
