import { expect, onTestFinished, test } from 'vitest'
import { CLIENT } from './held.js'
import { runBun, runDeno, startWorkerd, worker } from './hosts.js'

test.each([
  ['Bun', () => runBun('fetch-server'), '127.0.0.1'],
  ['Deno', () => runDeno('fetch-server'), '127.0.0.1'],
  ['workerd', async () => startWorkerd([await worker('fetch-worker')]), CLIENT],
])(
  'on %s, a wrapped handler finds the client, refunds, frees slots and refuses',
  async (_, start, address) => {
    const host = await start()
    onTestFinished(host.stop)
    const seen = []
    for (const path of ['/', '/redirect', '/', '/', '/']) {
      const response = await fetch(host.url + path, {
        headers: { 'cf-connecting-ip': CLIENT },
        redirect: 'manual',
      })
      seen.push([response.status, response.headers.get('x-ratelimit-remaining'), await response.text()])
    }
    expect(seen).toEqual([
      [200, '2', '2'],
      [302, '1', ''],
      [200, '1', '1'],
      [200, '0', '0'],
      [429, '0', address],
    ])
  },
)
