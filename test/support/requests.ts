import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { connect } from 'node:net'

const agent = new Agent({ keepAlive: true })

/** The status of each request, made in turn. */
export async function statuses(count, send) {
  const seen = []
  for (let i = 0; i < count; i++) seen.push((await send(i)).status)
  return seen
}

export const repeat = (count, value) => Array(count).fill(value)

/** Limit, Remaining, Reset and Retry-After, as numbers where they are present. */
export function numbers({ headers }) {
  const names = {
    limit: 'x-ratelimit-limit',
    remaining: 'x-ratelimit-remaining',
    reset: 'x-ratelimit-reset',
    retryAfter: 'retry-after',
  }
  const present = Object.entries(names).filter(([, header]) => header in headers)
  return Object.fromEntries(present.map(([name, header]) => [name, Number(headers[header])]))
}

/** Sends the target exactly as written, which HTTP clients that parse it would not. */
export async function raw({ port }, path, method = 'GET', headers = {}) {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, method, headers, agent: false }).end(),
    'response',
  )
  await once(response.resume(), 'end')
  return { status: response.statusCode, headers: response.headers }
}

/** A HEAD on a connection that stays open, where `fetch` would make a new one each time. */
export async function head({ url }, path, headers) {
  const [response] = await once(request(url + path, { method: 'HEAD', headers, agent }).end(), 'response')
  await once(response.resume(), 'end')
  return { status: response.statusCode }
}

/** Sends GETs down one connection, and leaves it open for the test to read or break. */
export function dial({ port }, ...paths) {
  const socket = connect(port, '127.0.0.1').on('error', () => {})
  socket.write(paths.map((path) => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`).join(''))
  return socket
}

/** A promise that the test resolves when it chooses. */
export function latch() {
  let open: () => void
  const opened = new Promise((resolve) => {
    open = resolve
  })
  return { open, opened }
}
