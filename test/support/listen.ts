import { once } from 'node:events'
import { createServer } from 'node:http'
import supertest from 'supertest'
import { onTestFinished } from 'vitest'

/** Serves a request listener on loopback until the test ends. */
export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const { port } = server.address()
  const url = `http://127.0.0.1:${port}`
  return { server, port, url, http: supertest(url) }
}
