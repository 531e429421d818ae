import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { FRAMEWORKS } from '../support/frameworks.js'
import { dial, latch, numbers, repeat, statuses } from '../support/requests.js'
import { startStores } from '../support/stores.js'

const stores = await startStores()
const cases = FRAMEWORKS.flatMap((framework) => Object.keys(stores).map((store) => ({ ...framework, store })))

const remaining = async (app) => (await app.limiter.peek('rule', { ip: '127.0.0.1' })).remaining
const soon = (check) => vi.waitFor(check, { interval: 2, timeout: 5000 })
const remainingBecomes = (app, count) => soon(async () => expect(await remaining(app)).toBe(count))

/** Breaks the connection, and returns once the server has noticed. */
async function hangUp(app, paths, when) {
  const accepted = once(app.server, 'connection')
  const socket = dial(app, ...paths)
  const [serverSide] = await accepted
  const closed = new Promise((resolve) => serverSide.once('close', resolve))
  await when(socket)
  socket.destroy()
  await closed
}

const handledAtLeast = (app, count) => () =>
  soon(() => expect(app.handled.length).toBeGreaterThanOrEqual(count))

async function* slowBody(finished) {
  yield 'begun'
  await finished
}

describe.each(cases)('$name on $store', ({ serve, store }) => {
  const serveRule = (rule, handler) =>
    serve({ name: 'rule', store: stores[store](), storeTimeout: '5s', ...rule }, { handler })

  test('refuses beyond the concurrency, and frees the slot when the request ends', async () => {
    const work = latch()
    const app = await serveRule({ concurrency: 1 }, () => work.opened)
    const first = fetch(app.url)
    await handledAtLeast(app, 1)()
    expect(numbers(await app.http.get('/').expect(429))).toEqual({ retryAfter: 1 })
    work.open()
    await (await first).text()
    await app.http.get('/').expect(200)
  })

  test('frees the slot after an error, a 404, a HEAD, and a failed identify', async () => {
    const identify = ({ path }) =>
      path === '/bad-token' ? Promise.reject(new Error('bad token')) : undefined
    const app = await serveRule({ concurrency: 1, by: 'ip', identify }, ({ path }) =>
      path === '/throw' ? JSON.parse('{') : {},
    )
    const sends = [
      () => app.http.get('/throw'),
      () => app.http.get('/missing'),
      () => app.http.head('/'),
      () => app.http.get('/bad-token'),
    ]
    expect(await statuses(4, (i) => sends[i]())).toEqual([500, 404, 200, 500])
    await remainingBecomes(app, 1)
  })

  test('holds the slot while a body streams', async () => {
    const body = latch()
    const app = await serveRule({ concurrency: 1 }, () => ({ body: slowBody(body.opened) }))
    const response = await fetch(app.url)
    expect(await remaining(app)).toBe(0)
    body.open()
    await response.text()
    await remainingBecomes(app, 1)
  })

  test('a disconnect frees the slot of a response that had begun', async () => {
    const app = await serveRule({ concurrency: 1 }, () => ({ body: slowBody(latch().opened) }))
    await hangUp(app, ['/'], (socket) => once(socket, 'data'))
    await remainingBecomes(app, 1)
  })

  test('a disconnect does not free the slot while the work goes on, and then frees only its own', async () => {
    const work = { '/left': latch(), '/stays': latch() }
    const app = await serveRule({ concurrency: 2 }, ({ path }) => work[path].opened)
    dial(app, '/stays')
    await handledAtLeast(app, 1)()
    await hangUp(app, ['/left'], handledAtLeast(app, 2))
    expect(await remaining(app)).toBe(0)
    work['/left'].open()
    await remainingBecomes(app, 1)
    await sleep(10)
    expect(await remaining(app)).toBe(1)
  })

  test('work that never ends keeps its slot for maxHold after a disconnect', async () => {
    const app = await serveRule({ concurrency: 1, maxHold: 1000 }, () => latch().opened)
    onTestFinished(() => void vi.useRealTimers())
    await hangUp(app, ['/'], async () => {
      await handledAtLeast(app, 1)()
      // From the disconnect on, only the test moves the timers, so a busy machine cannot use up maxHold.
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    })
    await vi.advanceTimersByTimeAsync(999)
    expect(await remaining(app)).toBe(0)
    await vi.advanceTimersByTimeAsync(1)
    vi.useRealTimers()
    await remainingBecomes(app, 1)
  })

  test('frees the slots of pipelined requests whose connection breaks', async () => {
    const app = await serveRule({ concurrency: 15 }, ({ path }) =>
      path === '/slow' ? { body: slowBody(latch().opened) } : {},
    )
    await hangUp(app, repeat(15, '/slow'), handledAtLeast(app, 15))
    await remainingBecomes(app, 15)
  })

  test('a client that leaves before the decision never reaches the handler, and holds no slot', async () => {
    const [asked, answer, decided] = [latch(), latch(), latch()]
    const identify = () => {
      asked.open()
      return answer.opened
    }
    const app = await serveRule({ concurrency: 1, by: 'ip', identify, onEvent: decided.open })
    await hangUp(app, ['/'], () => asked.opened)
    answer.open()
    await decided.opened
    await remainingBecomes(app, 1)
    expect(app.handled).toEqual([])
  })

  test('refundWhen counts only the failures', async () => {
    const rule = { limit: 2, window: '1m', refundWhen: (status) => status === 200 }
    const app = await serveRule(rule, ({ path }) => ({ status: path === '/right' ? 200 : 401 }))
    expect(await statuses(5, () => app.http.get('/right'))).toEqual(repeat(5, 200))
    expect(await statuses(3, () => app.http.get('/wrong'))).toEqual([401, 401, 429])
  })

  test('refundWhen sees the status of a thrown error, and its own error refunds nothing', async () => {
    const refundWhen = async (status) => status === 500 || JSON.parse('{')
    const app = await serveRule({ limit: 2, window: '1m', refundWhen }, ({ path }) =>
      path === '/throw' ? JSON.parse('{') : {},
    )
    await app.http.get('/throw')
    await remainingBecomes(app, 2)
    await app.http.get('/')
    await soon(() => expect(app.warnings).toEqual([expect.stringContaining('refundWhen')]))
    expect(await remaining(app)).toBe(1)
  })

  test('a refundWhen that returns no boolean refunds nothing, and says so', async () => {
    const app = await serveRule({ limit: 2, window: '1m', refundWhen: () => 1 }, () => ({}))
    await app.http.get('/')
    await soon(() => expect(app.warnings).toEqual([expect.stringContaining('refundWhen')]))
    expect(await remaining(app)).toBe(1)
  })

  test('clients that hang up get no refund', async () => {
    let work: ReturnType<typeof latch>
    const app = await serveRule({ limit: 20, window: '1m', refundWhen: () => true }, () => work.opened)
    for (let i = 1; i <= 40; i++) {
      work = latch()
      await hangUp(app, ['/'], (socket) => (i <= 20 ? handledAtLeast(app, i)() : once(socket, 'data')))
      work.open()
    }
    expect(app.handled).toHaveLength(20)
  })

  test('nor does one that hangs up part of the way through a large body', async () => {
    const app = await serveRule({ limit: 1, window: '1m', refundWhen: () => true }, () => ({
      body: 'x'.repeat(12_000_000),
    }))
    await hangUp(app, ['/'], (socket) => once(socket, 'data'))
    await sleep(10)
    expect(await remaining(app)).toBe(0)
  })
})
