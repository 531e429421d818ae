import { once } from 'node:events'
import { connect } from 'node:net'
import { keysOf } from '../limiters.js'

const CONNECTIONS = 64
const STATUS_LINE = 'HTTP/1.1 '

const requests = keysOf(10_000).map((key) =>
  Buffer.from(`GET /v2/payments HTTP/1.1\r\nHost: localhost\r\nX-API-Key: ${key}\r\n\r\n`),
)

/**
 * Requests a second, each connection waiting for one answer before it asks again. It parses no
 * more than the status, so that it takes as little as it can of the cores that the server needs.
 */
export async function load(port: number, seconds: number): Promise<number> {
  const sockets = Array.from({ length: CONNECTIONS }, () =>
    connect({ port, host: '127.0.0.1', noDelay: true }),
  )
  await Promise.all(sockets.map((socket) => once(socket, 'connect')))
  const start = performance.now()
  let sent = 0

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
  return (sent / (performance.now() - start)) * 1000
}
