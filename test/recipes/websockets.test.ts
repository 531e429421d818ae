import { once } from 'node:events'
import express from 'express'
import { memoryStore } from 'slidegate'
import { rateLimit } from 'slidegate/express'
import { Server } from 'socket.io'
import { connect } from 'socket.io-client'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { listen } from '../support/listen.js'
import { runBlock } from '../support/run-block.js'
import { until } from '../support/until.js'
import { blocksOf, readPage, stopClock } from './page.js'

const {
  WebSockets: [block],
  'Socket.IO': [socketIo],
} = blocksOf(readPage('calls.md'))

async function serveChat(options = {}) {
  stopClock()
  const app = express().set('trust proxy', 1)
  const { server, port, url } = await listen(app)
  const log = { error: vi.fn() }
  const own = { app, server, options, console: log, handle: (socket, message) => socket.send(message) }
  await runBlock(block.replace('rateLimit({', 'rateLimit({ ...options,'), own)
  app.get('/chat', (_req, res) => res.end())

  /** What comes back for a message, or 'closed'. */
  const say = (socket) =>
    new Promise((resolve) => {
      socket.once('message', (data) => resolve(`${data}`)).once('close', () => resolve('closed'))
      socket.send('hello', () => {})
    })
  async function open(address = '203.0.113.1') {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/chat`, {
      headers: { 'X-Forwarded-For': address },
    }).setMaxListeners(0)
    onTestFinished(() => socket.terminate())
    await once(socket, 'open')
    return socket
  }
  return { open, say, url, log }
}

test('three sockets may be open at once', async () => {
  const { open, say } = await serveChat()
  const sockets = [await open(), await open(), await open()]
  expect(await say(await open())).toBe('closed')
  sockets[0].close()
  await expect.poll(async () => say(await open())).toBe('hello')
})

/** Options for a store that is far away: it answers after `reply()`, and from then on at once. */
function distantStore() {
  let reply = () => {}
  const replied = new Promise((resolve) => {
    reply = resolve
  })
  const memory = memoryStore()
  const later = (name) => [name, (...args) => replied.then(() => memory[name](...args))]
  const store = Object.fromEntries(['decide', 'giveBack', 'renew', 'reset'].map(later))
  return { reply, options: { store, storeTimeout: '1m' } }
}

test('a message that is sent while the store is asked is kept', async () => {
  const { reply, options } = distantStore()
  const { open, say, url } = await serveChat(options)
  const answer = say(await open())
  // By the end of a later request, the server has had the message.
  await fetch(`${url}/other`)
  reply()
  expect(await answer).toBe('hello')
})

test('clients that leave while the store is asked keep no slot', async () => {
  const { reply, options } = distantStore()
  const { open, say } = await serveChat(options)
  for (let i = 0; i < 3; i++) (await open()).terminate()
  reply()
  await expect.poll(async () => say(await open())).toBe('hello')
})

test('a page at the same path is not counted as a socket', async () => {
  const { open, say, url } = await serveChat()
  for (let i = 0; i < 3; i++) expect(await say(await open())).toBe('hello')
  expect((await fetch(`${url}/chat`, { headers: { 'X-Forwarded-For': '203.0.113.1' } })).status).toBe(200)
})

test('a socket is closed if a function of the limiter throws', async () => {
  const { open, say } = await serveChat({ clientIp: () => Promise.reject(new Error('no address')) })
  expect(await say(await open())).toBe('closed')
})

test('a bad frame closes its socket, and not the server', async () => {
  const { open, log } = await serveChat()
  const socket = await open()
  socket.send('hello', { mask: false })
  await once(socket, 'close')
  expect(log.error).toHaveBeenCalledOnce()
})

test('the eleventh message in a second is refused', async () => {
  const { open, say } = await serveChat()
  const socket = await open()
  for (let i = 0; i < 10; i++) expect(await say(socket)).toBe('hello')
  expect(JSON.parse(await say(socket))).toEqual({ error: 'rate_limited', retryAfterMs: 1000 })
})

test("the addresses of one IPv6 subscriber share their messages' limit", async () => {
  const { open, say } = await serveChat()
  const first = await open('2001:db8::1')
  for (let i = 0; i < 10; i++) await say(first)
  expect(await say(await open('2001:db8::2'))).toContain('rate_limited')
  expect(await say(await open('2001:db8:1::1'))).toBe('hello')
})

describe.each(['websocket', 'polling'])('Socket.IO over %s', (transport) => {
  async function serve(options, app = express()) {
    stopClock()
    const middleware = rateLimit({ limit: 100, window: '1m', ...options })
    const { server, url } = await listen(app.use(middleware))
    const io = new Server(server)
    io.on('connection', (socket) => socket.on('say', () => socket.emit('said', 'ok')))
    await runBlock(socketIo, { io, middleware })

    const firstOf = (socket, events) =>
      new Promise((resolve) => events.map((event) => socket.once(event, resolve)))
    async function open(address) {
      const extraHeaders = { 'X-Forwarded-For': address }
      const socket = connect(url, {
        transports: [transport],
        extraHeaders,
        forceNew: true,
        reconnection: false,
      })
      onTestFinished(() => void socket.close())
      const error = await firstOf(socket, ['connect', 'connect_error'])
      return { error: error?.message, say: () => firstOf(socket.emit('say'), ['said', 'rate_limited']) }
    }
    return { url, open }
  }

  async function expectLimitByAddress(open) {
    const { say } = await open('2001:db8::1')
    for (let i = 0; i < 9; i++) expect(await say()).toBe('ok')
    expect(await say()).toEqual({ event: 'say', retryAfterMs: 1000 })
    expect((await open('2001:db8::2')).error).toBe('rate_limited')
    expect(await (await open('203.0.113.1')).say()).toBe('ok')
  }

  test('a subscriber gets ten a second, its connections included', async () => {
    await expectLimitByAddress((await serve({ trustProxy: 1 })).open)
  })

  test("Express's own proxy setting holds once the middleware has seen the app", async () => {
    const { url, open } = await serve({}, express().set('trust proxy', 1))
    await fetch(url)
    await expectLimitByAddress(open)
  })

  test('a connection whose identify throws is turned away', async () => {
    const { open } = await serve({
      trustProxy: 1,
      by: 'caller',
      identify: () => Promise.reject(new Error('bad token')),
    })
    expect((await open('203.0.113.1')).error).toBe('bad token')
  })

  /** A server with state recovery, and namespaces of each kind, made both before and after the recipe runs. */
  async function serveNamespaces({ skipMiddlewares = true, identify = () => undefined } = {}) {
    stopClock()
    const { server, url } = await listen(express())
    const io = new Server(server, {
      connectionStateRecovery: { skipMiddlewares },
      cleanupEmptyChildNamespaces: true,
    })
    const [heard, overheard] = [vi.fn(), vi.fn()]
    // A client can recover only once it has had an event.
    const welcome = (socket) => socket.on('say', heard).onAny(overheard).emit('welcome')
    for (const name of ['/', '/early', /^\/room-\d$/]) io.of(name, welcome)
    await runBlock(socketIo, {
      io,
      middleware: rateLimit({ limit: 100, window: '1m', by: 'caller', identify }),
    })
    for (const name of ['/late', (name, _auth, next) => next(null, name === '/asked')]) io.of(name, welcome)

    async function open(name) {
      const socket = connect(url + name, { transports: [transport], forceNew: true, reconnection: false })
      onTestFinished(() => void socket.close())
      await once(socket, 'welcome')
      return socket
    }
    /** Drops the connection as a network does, and makes it again. */
    async function recover(socket) {
      const { sockets } = io.of(socket.nsp)
      const left = Promise.all([once(socket, 'disconnect'), once(sockets.get(socket.id), 'disconnect')])
      socket.io.engine.close()
      await left
      await once(socket.connect(), 'connect')
      expect(socket.recovered).toBe(true)
    }
    /** Sends 200 messages, and gives how many came to their listener, and to `onAny`. */
    async function flood(socket) {
      const refused = vi.fn()
      socket.on('rate_limited', refused)
      for (let i = 0; i < 200; i++) socket.emit('say')
      await until(
        'each is heard or refused',
        () => heard.mock.calls.length + refused.mock.calls.length === 200,
      )
      return [heard.mock.calls.length, overheard.mock.calls.length]
    }
    return { open, recover, flood, heard }
  }

  test.each(['/early', '/late', '/room-1', '/asked'])(
    '%s shares the count of the main namespace',
    async (name) => {
      const { open, flood } = await serveNamespaces()
      await open('/')
      expect(await flood(await open(name))).toEqual([8, 8])
    },
  )

  test.each([
    ['/', true],
    ['/', false],
    ['/room-1', true],
  ])(
    'a recovered connection to %s is counted once and limited, with skipMiddlewares %s',
    async (name, skipMiddlewares) => {
      const { open, recover, flood } = await serveNamespaces({ skipMiddlewares })
      // The first keeps a dynamic namespace, and so its sessions, from being cleaned up.
      const [, socket] = [await open(name), await open(name)]
      await recover(socket)
      expect(await flood(socket)).toEqual([7, 7])
    },
  )

  test('a recovered connection that does not fit is closed', async () => {
    const { open, recover, flood } = await serveNamespaces()
    const socket = await open('/')
    await flood(socket)
    const reasons = []
    await recover(socket.on('disconnect', (reason) => reasons.push(reason)))
    await expect.poll(() => reasons[1]).toBe('io server disconnect')
  })

  test('a recovered connection whose identify throws is closed unheard', async () => {
    const identify = vi.fn()
    const { open, recover, heard } = await serveNamespaces({ identify })
    const socket = await open('/')
    identify.mockRejectedValue(new Error('bad token'))
    const reasons = []
    socket.on('disconnect', (reason) => reasons.push(reason)).on('connect', () => socket.emit('say'))
    await recover(socket)
    await expect.poll(() => reasons[1]).toBe('io server disconnect')
    expect(heard).not.toHaveBeenCalled()
  })
})
