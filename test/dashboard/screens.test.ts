import { Redis } from 'ioredis'
import { createLimiter, memoryStore } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startRedis } from '../support/redis-server.js'
import { startSqlStores } from '../support/sql-stores.js'
import { CALLERS, card, startApp } from './app.js'
import { press, skipToRefresh, textOf, useBrowser, violationsOn } from './browser.js'
import { serve } from './rig.js'

const open = useBrowser()
const { stores } = await startSqlStores()
const STORES = [
  ['in memory', memoryStore],
  ['on Postgres', stores.Postgres],
]
const starting = (newStore) => (options?) => startApp({ store: newStore(), storeTimeout: '10s', ...options })

describe.for(STORES)('the screens, %s', ([, newStore]) => {
  const start = starting(newStore)

  test('the overview shows each rule, exact values by pointer and by key, and new traffic', async () => {
    const app = await start()
    const page = await open(app.url, { skipsTime: true })
    await textOf(page).toMatch(/Refusals 3 3 over a limit .*Processes reporting 1 Store (In memory|Well)/)
    await textOf(page, card('API requests')).toMatch(
      /3 requests per hour for each caller Admitted 4 Refused 2.*acme-web/,
    )
    await textOf(page, card('tokens')).toContain('5,000 tokens per calendar month for each pool')
    await textOf(page, card('trial')).toMatch(/shadow.*Would refuse [1-9]/)

    const { timeline } = (await app.limiter.activity({ last: '1h' })).rules[0]
    const busy = timeline.findLast(({ admitted }) => admitted > 0)
    const chart = page.getByRole('slider', { name: 'API requests over time' })
    await chart.hover()
    await textOf(page, '.tip').toMatch(/^\d+ \w+ \d\d:\d\d to \d\d:\d\d Admitted 0 Refused 0$/)
    await page.mouse.move(0, 0)
    await chart.press('End')
    const minute = new Date(busy.at).toISOString().slice(11, 16)
    if (!(await page.locator('.tip').innerText()).includes(`${minute} to`)) await chart.press('ArrowLeft')
    await textOf(page, '.tip').toMatch(
      new RegExp(` ${minute} to .* Admitted ${busy.admitted} Refused ${busy.refused}$`),
    )

    await page.getByRole('searchbox', { name: 'Address, range' }).fill('half-typ')
    await app.statusFor('globex-app')
    await skipToRefresh(page)
    await textOf(page, card('API requests')).toContain('Admitted 5')
    await page.keyboard.type('ed')
    expect(await page.getByRole('searchbox', { name: 'Address, range' }).inputValue()).toBe('half-typed')
  })

  test('a rule leads to its callers, and a caller to its standing, by links that can be pasted', async () => {
    const page = await open((await start()).url)
    await page.getByRole('link', { name: 'API requests' }).click()
    await page.getByRole('link', { name: '24 h' }).click()
    await textOf(page, card('Heaviest')).toMatch(/acme-web caller 5 · 83.3% globex-app caller 1/)
    await page.getByLabel('Rule').selectOption('tokens')
    await textOf(page, card('Heaviest')).toMatch(/acme pool 3/)

    const pasted = await open(page.url())
    await textOf(pasted).toMatch(/last 24 hours.*acme pool 3/)
    await pasted.getByLabel('Rule').selectOption('api')
    await pasted.locator(card('Most refused')).getByRole('link', { name: 'acme-web' }).click()
    await textOf(pasted, card('Limits')).toMatch(
      /API requests Over the limit.*3 of 3 used Admitted again in 60 minutes \(\d+ \w+ \d\d:\d\d\)/,
    )
    await textOf(pasted, card('Limits')).toContain('1,500 of 5,000 used')
    await textOf(pasted, card('Recent refusals')).toMatch(/API requests: Over the limit [12]/)
    expect(await pasted.title()).toBe('acme-web · Slidegate')
  })

  test('without lookup, a subject says which rules it cannot show', async () => {
    const rules = [
      { name: 'own', by: 'caller', limit: 3, window: '1h' },
      { name: 'shared', by: 'pool', limit: 9, window: '1h' },
    ]
    const limiter = createLimiter({ rules })
    await limiter.consume(CALLERS[0])
    const page = await open(`${(await serve(limiter)).url}/#/subject?caller=acme-web`)
    await textOf(page).toMatch(/shared is left out.*Look up the pool.*1 of 3 used/)
  })

  test('without activity or controls, each screen names the option', async () => {
    const { url } = await start({ controls: false, activity: false })
    const page = await open(url)
    await textOf(page).toContain('Add activity: true')
    await page.goto(`${url}#/subject?caller=acme-web`)
    await textOf(page).toMatch(/3 of 3 used.*Add controls: true.*Add activity: true/)
    await page.goto(`${url}#/controls`)
    await textOf(page).toContain('Bans and overrides are off. Add controls: true')
  })
})

describe.for(STORES)('changes, %s', ([, newStore]) => {
  const start = starting(newStore)

  test('raising says what it will do, takes effect, and can be lifted', async () => {
    const app = await start()
    const page = await open(`${app.url}#/subject?caller=acme-web`)
    await press(page, 'Raise API requests')
    await page.getByLabel('Change').selectOption('set')
    await page.getByLabel('New limit').fill('lots')
    await textOf(page, 'dialog').toContain('Enter the limit as a whole number')
    await page.getByLabel('New limit').fill('1,000')
    await page.getByLabel('Note').fill('Launch day')
    await textOf(page, 'dialog').toContain(
      'caller acme-web will have 1,000 requests per hour, whatever its plan, for 1 day. What has been used still counts. That makes 1,000 in place of 3.',
    )
    expect(app.changes).toEqual([])
    await press(page, 'Set the limit')
    await textOf(page).toMatch(/3 of 1,000 used.*in 24 hours .* Launch day/)
    expect(await app.statusFor('acme-web')).toBe(200)

    await press(page, 'Lift the override on caller acme-web')
    await page.getByLabel('Note').fill('Over')
    await press(page, 'Lift')
    await textOf(page).toContain('4 of 3 used')
    expect(app.changes).toMatchObject([
      { action: 'override', rule: 'api', limit: 1000, note: 'Launch day' },
      { action: 'clearOverride', rule: 'api', note: 'Over' },
    ])
  })

  test('a raise adds for the rest of the month by default, and says what it replaces', async () => {
    const app = await start()
    const page = await open(`${app.url}#/subject?pool=acme`)
    await press(page, 'Raise tokens')
    await page.getByLabel('How many more').fill('2,000')
    await textOf(page, 'dialog').toMatch(
      /2,000 tokens .* on top of .* until its month ends.* That makes 7,000 in place of 5,000/,
    )
    await press(page, 'Add')
    await textOf(page).toMatch(/1,500 of 7,000 used.*tokens: \+2,000 tokens/)
    const { resetAt } = await app.limiter.peek('tokens', { pool: 'acme' })
    expect((await app.limiter.listControls()).overrides).toMatchObject([{ add: 2000, expiresAt: resetAt }])

    await press(page, 'Raise tokens')
    await page.getByLabel('How many more').fill('1')
    await textOf(page, 'dialog').toMatch(
      /replaces its override of \+2,000 tokens.* lowers the limit, from 7,000 to 5,001/,
    )
  })

  test("a rule's card changes its limit or a plan's, shows that, and lifts it", async () => {
    const app = await start()
    const page = await open(app.url)
    await press(page, 'Change the limit of tokens')
    await page.getByLabel('New limit').fill('900')
    await page.getByLabel('Note').fill('Incident')
    await textOf(page, 'dialog').toMatch(
      /will be 900 tokens .* in place of 5,000, for 1 hour. This does not reach plan top/,
    )
    await press(page, 'Change the limit')
    await textOf(page, card('tokens')).toMatch(
      /^tokens 900 tokens per .*Changed from 5,000 to 900 .* in 60 minutes .* Incident/,
    )
    expect(await app.statusFor('globex-app')).toBe(429)

    await press(page, 'Change the limit of tokens')
    await page.getByLabel('Which limit').selectOption('top')
    await page.getByLabel('New limit').fill('70')
    await press(page, 'Change the limit')
    await textOf(page, card('tokens')).toContain('Changed for plan top from unlimited to 70 tokens')
    await press(page, "Lift the change to the rule's own limit under tokens")
    await press(page, 'Lift')
    await textOf(page, card('tokens')).toMatch(/^tokens 5,000 tokens/)
    expect(await app.statusFor('globex-app')).toBe(200)

    await page.getByRole('link', { name: 'Bans and overrides' }).click()
    await textOf(page).toMatch(/1 changed limit.*top plan tokens: 70 tokens/)
    await press(page, 'Lift the change to the limit of plan top under tokens')
    await press(page, 'Lift')
    await textOf(page).toContain('There are no bans or overrides.')
  })

  test('an override under a rule that is gone is marked, and lifted with no need of its key', async () => {
    const store = newStore()
    const gone = createLimiter({ store, controls: true, name: 'gone', by: 'key', limit: 1, window: '1h' })
    await gone.override('gone', 'secret', { limit: 5 })
    const page = await open(`${(await start({ store })).url}#/controls`)
    await textOf(page, 'tbody').toContain('gone: 5 unused')
    await page.getByRole('button', { name: /^Lift the override on key/ }).click()
    await press(page, 'Lift')
    await textOf(page).toContain('There are no bans or overrides.')
  })

  test('a reset is of one rule, on either kind of limiter', async () => {
    const app = await start()
    const page = await open(`${app.url}#/subject?caller=acme-web`)
    await press(page, 'Reset API requests')
    await press(page, 'Reset')
    await textOf(page).toMatch(/0 of 3 used.*1,500 of 5,000 used/)

    await page.goto(`${app.url}#/subject?ip=203.0.113.9&key=account-7`)
    await press(page, 'Reset logins')
    await page.getByLabel('Note').fill('Called us')
    await press(page, 'Reset')
    await textOf(page).toMatch(/logins requests per hour 0 of 1 used.*accounts .*1 of 4 used/)
    expect(app.changes.at(-1)).toMatchObject({ action: 'reset', rule: 'logins', note: 'Called us' })
  })

  test('a pool is banned for ever and freed, by keyboard alone', async () => {
    const app = await start()
    const page = await open(`${app.url}#/subject?pool=globex`)
    await page.getByRole('button', { name: 'Ban', exact: true }).press('Enter')
    await page.locator('dialog').waitFor()
    await page.keyboard.press('End')
    await page.keyboard.press('Tab')
    await page.keyboard.type('Fraud\n')
    await textOf(page).toContain('Banned. It has no end. Fraud')
    expect(await app.statusFor('globex-app')).not.toBe(200)

    const lift = page.getByRole('button', { name: 'Lift the ban' })
    await lift.press('Enter')
    await page.locator('dialog').press('Escape')
    await textOf(page, ':focus').toBe('Lift the ban')
    await lift.press('Enter')
    await page.getByLabel('Note').press('Enter')
    await textOf(page, '.toast').toBe('Lifted the ban on pool globex.')
    expect(await app.statusFor('globex-app')).toBe(200)
  })

  test("the list adds a pool's override and a key's, and lifts each", async () => {
    const app = await start()
    const page = await open(`${app.url}#/controls`)
    for (const [rule, id] of [
      ['tokens', 'acme'],
      ['accounts', 'account-7'],
    ]) {
      await press(page, 'Add an override')
      await page.getByLabel('Rule').selectOption(rule)
      await page.getByLabel('Who').fill(id)
      await page.getByLabel('New limit').fill('unlimited')
      await press(page, 'Set the limit')
      await textOf(page, 'tbody').toContain(`${rule}: no limit`)
    }
    expect(await page.locator('tbody tr').count()).toBe(2)
    expect((await app.limiter.peek('tokens', { caller: CALLERS[0] })).limit).toBe(Infinity)

    await press(page, 'Lift the override on pool acme')
    await press(page, 'Lift')
    await page.getByRole('button', { name: /^Lift the override on key/ }).click()
    await page.getByLabel('Key', { exact: true }).fill('account-7')
    await press(page, 'Lift')
    await textOf(page).toContain('There are no bans or overrides.')
  })

  test("a ban on the operator's own address, or a proxy's, needs consent", async () => {
    const app = await start()
    const page = await open(`${app.url}#/controls`, {
      extraHTTPHeaders: { 'X-Forwarded-For': '198.51.100.5' },
    })
    await press(page, 'Add a ban')
    for (const [ip, says] of [
      ['10.0.0.300', 'That is not an address'],
      ['10.0.0.0/8', 'covers a trusted proxy'],
      ['198.51.100.0/24', 'covers your own address, 198.51.100.5'],
      ['127.0.0.1', 'covers a trusted proxy'],
    ]) {
      await page.getByLabel('Who').fill(ip)
      await textOf(page, 'dialog').toContain(says)
      expect(await page.locator('dialog [type=submit]').isDisabled()).toBe(true)
    }
    await page.getByLabel('Do it all the same').check()
    await press(page, 'Ban')
    await textOf(page, 'tbody').toContain('127.0.0.1')

    await press(page, 'Add a ban')
    await page.getByLabel('Who').fill('2001:db8::1')
    await textOf(page, 'dialog').toContain('Requests from range 2001:db8::/56')
  })

  test("'view' sees it all, and is offered no change", async () => {
    const app = await start()
    await app.limiter.ban({ caller: 'acme-web' }, { for: '1h' })
    await app.limiter.setLimit('api', { limit: 9 })
    for (const place of ['#/subject?caller=acme-web', '#/controls', '#/overview']) {
      const page = await open(app.url + place, { role: 'view' })
      await textOf(page, 'body').toMatch(/view only.*(Banned|Changed)/)
      expect(await page.locator('main button').count()).toBe(0)
    }
  })
})

test('10,000 bans are paged and searched', async () => {
  const app = await startApp()
  for (let i = 0; i < 10_000; i++)
    await app.limiter.ban(
      { ip: `172.16.${i >> 8}.${i & 255}` },
      { for: 1e7 + i * 1000, note: `Ticket ${i}!` },
    )
  const page = await open(`${app.url}#/controls`)
  await textOf(page).toMatch(/10,000 bans and 0 overrides.*1 to 50 of 10,000/)
  await press(page, 'Next')
  await textOf(page).toMatch(/51 to 100 of 10,000.*Ticket 50!/)
  await page.getByLabel('Search the list').fill('TICKET 9876!')
  await textOf(page).toMatch(/1 to 1 of 1 .*172.16.38.148/)
  await textOf(await open(page.url())).toMatch(/1 to 1 of 1 .*172.16.38.148/)
  await page.getByLabel('Search the list').fill('172.16.3.0/24')
  await textOf(page).toContain('1 to 50 of 256')
  await page.getByLabel('Search the list').fill('no such thing')
  await textOf(page).toContain('Nothing matches')
  await expect(app.limiter.ban({ ip: '10.9.0.0/16' }, { for: '1h' })).rejects.toThrow('Lift some. One range')
})

describe('trouble', () => {
  const start = startApp

  test('an outage is named, fails a change without losing it, and passes by itself', {
    timeout: 60_000,
  }, async () => {
    const redis = await startRedis()
    const client = new Redis(redis.url).on('error', () => {})
    onTestFinished(() => redis.stop().then(() => client.disconnect()))
    const app = await start({ store: redisStore({ client }), storeTimeout: '2s' })
    const page = await open(`${app.url}#/subject?caller=acme-web`)
    await press(page, 'Raise API requests')
    await page.getByLabel('Note').fill('Kept')
    await textOf(page, 'dialog').toContain('That makes 6')

    redis.freeze()
    await press(page, 'Add')
    await textOf(page, 'dialog').toContain('The store is down')
    await textOf(page).toMatch(/The store is down.*What you see is out of date.*3 of 3 used/)

    redis.thaw()
    await textOf(page).not.toMatch(/down|out of date/)
    await press(page, 'Add')
    await textOf(page).toMatch(/3 of 6 used.*Kept/)
  })

  test('a page that is loading, has lost its server or has lost its role says so', async () => {
    const page = await open((await start()).url, { skipsTime: true })
    await textOf(page).toContain('API requests')
    const held = []
    await page.route('**', (route) => held.push(route))
    await page.getByRole('link', { name: 'Bans and overrides' }).click()
    await textOf(page).toContain('Loading…')
    await expect.poll(() => held.length).toBeGreaterThan(0)
    await Promise.all(held.map((route) => route.abort()))
    await page.unroute('**')
    await textOf(page).toContain('This could not be loaded. The server did not answer.')
    await page.context().clearCookies()
    await skipToRefresh(page)
    await textOf(page).toContain('You have no access to this page.')
  })

  test('ids, notes, titles and names stay text', async () => {
    const text = `<img src=x onerror="document.title='run'"></script>&amp; #?=%\u202e`
    const shown = text.replace('\u202e', '\\u202e')
    const rules = [text, '__proto__'].map((name) => ({ name, by: 'caller', limit: 1, window: '1h' }))
    const limiter = createLimiter({ rules, controls: true, activity: true })
    for (let i = 0; i < 2; i++) await limiter.consume({ id: text })
    // With no CSP to stop it, markup would run.
    const page = await open((await serve(limiter)).url, { bypassCSP: true })

    await page.getByRole('link', { name: shown }).first().click()
    await page.locator(card('Heaviest')).getByRole('link', { name: shown }).click()
    await textOf(page, 'h1').toBe(shown)
    await press(page, 'Ban')
    await page.getByLabel('Note').fill(text)
    await press(page, 'Ban')
    await textOf(page, 'q').toBe(shown)
    await page.getByRole('link', { name: 'Bans and overrides' }).click()
    await textOf(page, 'tbody').toContain(`${shown} caller Banned in 60 minutes`)
    expect((await limiter.listControls()).bans).toMatchObject([{ subject: { caller: text }, note: text }])
    expect(await page.locator('img').count()).toBe(0)
  })
})

test.each([
  ['light', 1280],
  ['dark', 1280],
  ['light', 340],
])(
  'in %s at %i px, each screen is accessible, fits, and loads nothing else',
  { timeout: 90_000 },
  async (colorScheme, width) => {
    const app = await startApp()
    await app.limiter.ban({ caller: 'acme-web' }, { for: '1h', note: 'long'.repeat(100) })
    await app.limiter.override('api', { caller: 'acme-web' }, { limit: 2 })
    await app.limiter.setLimit('tokens', { limit: 4000, note: 'long'.repeat(100) })
    const page = await open(app.url, { colorScheme, viewport: { width, height: 800 } })
    const requested = new Set()
    page.on('request', (request) => requested.add(request.url().split('#')[0]))
    await page.reload()

    for (const [place, loaded] of [
      ['overview', 'Most refused:'],
      ['callers', 'Heaviest'],
      ['subject?caller=acme-web', 'Recent refusals'],
      ['subject?pool=acme', 'Recent refusals'],
      ['find?text=nobody', 'Nothing is on record'],
      ['find?text=10.0.0.0/8', 'There are none'],
      ['controls', '1 ban, 1 override'],
    ]) {
      await page.goto(`${app.url}#/${place}`)
      await textOf(page).toContain(loaded)
      expect(await violationsOn(page)).toEqual([])
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width)
    }
    await press(page, 'Add a ban')
    await page.getByLabel('Who').fill('127.0.0.1')
    await textOf(page, 'dialog').toContain('your own address')
    expect(await violationsOn(page)).toEqual([])
    expect([...requested]).toEqual([app.url])
  },
)
