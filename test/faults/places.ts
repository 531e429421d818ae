// The stores that the fault suite runs on. Each gives `connect`, which makes a store with default options that shares
// nothing with the others but the server; the `proxy` in front of that server; and `direct`, a store that goes round it.

import { Redis } from 'ioredis'
import pg from 'pg'
import { durableObjectStore } from 'slidegate/cloudflare'
import { postgresStore } from 'slidegate/postgres'
import { redisStore } from 'slidegate/redis'
import { sqliteStore } from 'slidegate/sqlite'
import { OBJECTS, startWorkerd, worker } from '../runtimes/hosts.js'
import { startPgBouncer, startPostgres } from '../support/postgres-server.js'
import { startRedis } from '../support/redis-server.js'
import { startProxyThread } from './proxy-thread.js'

/** `own` has a thing stopped when the test ends. */
async function behindProxy(own, server, storeAt) {
  const proxy = own(await startProxyThread(server))
  return { proxy, connect: () => storeAt(proxy.inFrontOf(server.url)), direct: storeAt(server.url) }
}

const onPostgres = (own, server) =>
  behindProxy(own, server, (connectionString) => {
    const pool = new pg.Pool({ connectionString })
    own({ stop: () => void pool.end() })
    return postgresStore({ pool })
  })

export const PLACES = {
  async Redis(own) {
    return behindProxy(own, own(await startRedis()), (url) => {
      const client = new Redis(url).on('error', () => {})
      own({ stop: () => client.disconnect() })
      return redisStore({ client })
    })
  },

  Postgres: async (own) => onPostgres(own, own(await startPostgres())),

  'Postgres through PgBouncer': async (own) =>
    onPostgres(own, own(await startPgBouncer(own(await startPostgres())))),

  /** There is no network, so only the faults of the app itself apply. */
  SQLite: (_own, path) => ({ connect: () => sqliteStore({ path }), direct: sqliteStore({ path }) }),

  /**
   * The objects run in workerd, and the limiters here. All objects share one thread there, which takes far less
   * traffic than the other servers, and a throttle would starve them all at once.
   */
  async 'Durable Objects'(own) {
    const { url } = own(await startWorkerd([await worker('objects', { durableObjects: OBJECTS })]))
    const server = { url, host: '127.0.0.1', port: Number(new URL(url).port) }
    const place = await behindProxy(own, server, (origin) => {
      const get = (name) => ({ fetch: (_url, init) => fetch(`${origin}/${name}`, init) })
      return durableObjectStore({ namespace: { idFromName: (name) => name, get } })
    })
    return { ...place, scale: 0.02, lacks: ['a throttle', 'a lasting flood on a slow store'] }
  },
}
