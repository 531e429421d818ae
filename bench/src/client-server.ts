// An API whose limit is never reached. Answers with its URL.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { answerWith } from './child.js'

const LIMIT = 1e9
let remaining = LIMIT

answerWith(async () => {
  const server = createServer((_request, response) => {
    response.writeHead(200, {
      'content-type': 'application/json',
      'x-ratelimit-limit': LIMIT,
      'x-ratelimit-remaining': --remaining,
      'x-ratelimit-reset': 60,
    })
    response.end('{"ok":true}')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
})
