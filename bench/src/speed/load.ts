import { once } from 'node:events'
import { connect } from 'node:net'
import { keysOf } from '../limiters.js'

const CONNECTIONS = 64
const STATUS_LINE = 'HTTP/1.1 '

export function requestsFor(keys: readonly string[]): Buffer[] {
  return keys.map((key) =>
    Buffer.from(`GET /v2/payments HTTP/1.1\r\nHost: localhost\r\nX-API-Key: ${key}\r\n\r\n`),
  )
}

const IN_ROTATION = requestsFor(keysOf(10_000))
/** Where each port's last round stopped, so that short rounds too reach every key. */
const sentTo = new Map<number, number>()

/**
 * Requests a second, each connection waiting for one answer before it asks again. It parses no
 * more than the status, so that it takes as little as it can of the cores that the server needs.
 */
export async function load(
  port: number,
  seconds: number,
  requests: readonly Buffer[] = IN_ROTATION,
): Promise<number> {
  const sockets = Array.from({ length: CONNECTIONS }, () =>
    connect({ port, host: '127.0.0.1', noDelay: true }),
  )
  await Promise.all(sockets.map((socket) => once(socket, 'connect')))
  const start = performance.now()
  const before = sentTo.get(port) ?? 0
  let sent = before

  await Promise.all(
    sockets.map((socket) => {
      const send = () => socket.write(requests[sent++ % requests.length] as Buffer)
      socket.on('data', (data: Buffer) => {
        const head = data.toString('latin1', 0, STATUS_LINE.length + 3)
        if (!head.startsWith(STATUS_LINE)) return
        if (!head.endsWith('200')) socket.destroy(new Error(`the server answered ${head}`))
        else if (performance.now() - start < seconds * 1000) send()
        else socket.end()
      })
      send()
      return once(socket, 'close')
    }),
  )
  sentTo.set(port, sent)
  return ((sent - before) / (performance.now() - start)) * 1000
}
