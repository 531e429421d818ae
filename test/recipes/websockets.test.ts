import { once } from 'node:events'
import express from 'express'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { listen } from '../support/frameworks.js'
import { runBlock } from '../support/run-block.js'
import { blocksOf, readPage } from './page.js'

const [[block]] = Object.values(blocksOf(readPage('websockets.md')))

async function serveChat() {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const app = express()
  const { server, port } = await listen(app)
  await runBlock(block, { app, server, handle: (socket, message) => socket.send(message) })

  /** What comes back for a message, or 'closed'. */
  const say = (socket) =>
    new Promise((resolve) => {
      socket.once('message', (data) => resolve(`${data}`)).once('close', () => resolve('closed'))
      socket.send('hello', () => {})
    })
  async function open() {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/chat`).setMaxListeners(0)
    onTestFinished(() => socket.terminate())
    await once(socket, 'open')
    return socket
  }
  return { open, say }
}

test('three sockets may be open at once', async () => {
  const { open, say } = await serveChat()
  const sockets = [await open(), await open(), await open()]
  expect(await say(await open())).toBe('closed')
  sockets[0].close()
  await expect.poll(async () => say(await open())).toBe('hello')
})

test('the eleventh message in a second is refused', async () => {
  const { open, say } = await serveChat()
  const socket = await open()
  for (let i = 0; i < 10; i++) expect(await say(socket)).toBe('hello')
  expect(JSON.parse(await say(socket))).toEqual({ error: 'rate_limited', retryAfterMs: 1000 })
})
