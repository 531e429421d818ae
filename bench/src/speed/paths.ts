import { once } from 'node:events'
import { Agent, createServer, get } from 'node:http'
import type { AddressInfo } from 'node:net'
import express from 'express'
import { rateLimit } from 'slidegate/express'
import { figure, printTable } from '../report.js'
import { median, race, ratio } from './rounds.js'

/** Leaves room for the other headers within Node's 16 KB. */
const LENGTH = 15_900
const REQUESTS = 200

/** Each is repeated to fill a path. */
const FILLERS = ['a', '/', '/a', '/%', '/%ff', 'a%41', '%2f', '%2e', '/.', '/a/..', '/%2e%2e', 'a\\', '.json']

/** The time of a whole request to Express, with a path that is as hard as can be for `match` and `except`. */
export async function benchPaths(): Promise<void> {
  const match = ['/login', '/auth/*', 'GET /v2/qr', '/v2/:id/cancel', '/v2/:name.json', '/:lang?/:page?/edit']
  const limiter = rateLimit({
    rules: [
      { name: 'some', match, limit: 1e9, window: '1m' },
      { name: 'rest', except: ['/health', '/v2/*'], limit: 1e9, window: '1m' },
    ],
  })
  const app = express().use(limiter, (_req, res) => void res.end())
  const server = createServer(app).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  const agent = new Agent({ keepAlive: true })

  async function microseconds(nextPath: () => string): Promise<number> {
    const start = performance.now()
    for (let i = 0; i < REQUESTS; i++) {
      const [response] = await once(get({ host: '127.0.0.1', port, path: nextPath(), agent }), 'response')
      if (response.statusCode !== 200) throw new Error(`The server answered ${response.statusCode}.`)
      await once(response.resume(), 'end')
    }
    return ((performance.now() - start) * 1000) / REQUESTS
  }

  const runners = FILLERS.map((filler) => {
    let count = 0
    // Two paths take turns, as the reading of the latest one is kept.
    const measure = () => microseconds(() => `/v2/${count++ % 2}${''.padEnd(LENGTH, filler)}`)
    return [filler, { measure, stop() {} }]
  })
  const times = await race<string>('Paths', Object.fromEntries(runners))
  server.close().closeAllConnections()
  printTable(
    'A request with a 16 KB path, client included',
    ['Filled with', 'µs', '÷ plain'],
    Object.entries(times).map(([filler, all]) => [
      `\`${filler}\``,
      figure(median(all)),
      ratio(all, times.a ?? []),
    ]),
  )
}
