import { expect, onTestFinished, test } from 'vitest'
import { listen } from '../support/listen.js'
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

test('on workerd, a fetched page that comes slowly keeps its length, unless it was rewritten', async () => {
  const upstream = await listen((_req, res) => {
    res.writeHead(200, { 'Content-Length': 12 }).write('<p>')
    setTimeout(() => res.end('hello</p>'), 50)
  })
  const host = await startWorkerd([await worker('proxy', { bindings: { UPSTREAM: upstream.url } })])
  onTestFinished(host.stop)
  async function get(path) {
    const response = await fetch(host.url + path, { headers: { 'accept-encoding': 'identity' } })
    return [response.headers.get('content-length'), await response.text()]
  }
  expect(await get('/')).toEqual(['12', '<p>hello</p>'])
  expect(await get('/rewritten')).toEqual([null, '<p>hello!</p>'])
})
