import { readFileSync } from 'node:fs'
import { getRequestListener } from '@hono/node-server'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { ResourceTemplate } from '@modelcontextprotocol/server'
import { createTRPCClient, createWSClient, httpBatchLink, httpBatchStreamLink, wsLink } from '@trpc/client'
import { applyWSSHandler } from '@trpc/server/adapters/ws'
import express from 'express'
import { rateLimit } from 'slidegate/express'
import { rateLimit as forFetch } from 'slidegate/fetch'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { listen } from '../support/listen.js'
import { blocksOf, exportsOf, readPage, stopClock } from './page.js'

const {
  tRPC: [trpc],
  MCP: [mcpServer, mcpOverHttp],
} = blocksOf(readPage('calls.md'))

const identify = (request) => (request.header('x-user') ? { id: request.header('x-user') } : undefined)
const OPTIONS = { limit: 100, window: '1m', by: 'caller', identify }

describe('tRPC', () => {
  async function serve() {
    stopClock()
    const [app, logIn] = [express(), vi.fn(() => 'ok')]
    const block = `${trpc}\nexport { t, limitedBy, logins, router, createContext }`
    const made = await exportsOf(block, { app, logIn, middleware: rateLimit(OPTIONS) })
    return { ...made, ...(await listen(express().use('/api', app))), logIn }
  }
  const eight = (call) => Promise.allSettled(Array.from({ length: 8 }, call))
  const REFUSAL = { code: 'TOO_MANY_REQUESTS', httpStatus: 429, retryAfterMs: 900_000 }

  test.each(Object.entries({ httpBatchLink, httpBatchStreamLink }))(
    'each call of a batch is counted, and a refusal carries the wait: %s',
    async (_, link) => {
      const { url, server, logIn } = await serve()
      const onRequest = vi.fn()
      server.on('request', onRequest)
      const clientOf = (headers) => createTRPCClient({ links: [link({ url: `${url}/api/trpc`, headers })] })

      const client = clientOf({})
      const results = await eight(() => client.login.mutate())
      expect([onRequest.mock.calls.length, logIn.mock.calls.length]).toEqual([1, 5])
      expect(results[7].reason.data).toMatchObject(REFUSAL)
      expect(await clientOf({ 'x-user': 'ann' }).login.mutate()).toBe('ok')
    },
  )

  test('calls over a WebSocket share the count with HTTP, and a subscription counts once', async () => {
    const { t, limitedBy, logins, router, createContext, url, server, logIn } = await serve()
    const ticks = t.procedure.use(limitedBy(logins)).subscription(async function* () {
      yield* [1, 2, 3]
    })
    const wss = new WebSocketServer({ server })
    applyWSSHandler({ wss, router: t.mergeRouters(router, t.router({ ticks })), createContext })
    const socket = createWSClient({ url: url.replace('http', 'ws'), WebSocket })
    onTestFinished(() => socket.close())
    const client = createTRPCClient({ links: [wsLink({ client: socket })] })
    const subscribe = (seen = []) =>
      new Promise((resolve) =>
        client.ticks.subscribe(undefined, {
          onData: (tick) => seen.push(tick),
          onStopped: () => resolve(seen),
          onError: ({ data }) => resolve(data),
        }),
      )

    await createTRPCClient({ links: [httpBatchLink({ url: `${url}/api/trpc` })] }).login.mutate()
    expect(await subscribe()).toEqual([1, 2, 3])
    expect((await eight(() => client.login.mutate()))[7].reason.data).toMatchObject(REFUSAL)
    expect(logIn).toHaveBeenCalledTimes(4)
    expect(await subscribe()).toMatchObject(REFUSAL)
  })

  test('a server-side caller is counted, and one with no subject never runs', async () => {
    const { router, logIn } = await serve()
    await expect(router.createCaller({}).login()).rejects.toThrow('slidegate')
    const results = await eight(() => router.createCaller({ subject: { caller: 'cron' } }).login())
    expect(results[7].reason.code).toBe('TOO_MANY_REQUESTS')
    expect(logIn).toHaveBeenCalledTimes(5)
  })
})

describe('MCP', () => {
  const TOOLS = `['search', 'order'].map((name) => ({
    name, config: {}, handler: () => ({ content: [{ type: 'text', text: 'done' }] }),
  }))`

  async function connect(transport, options) {
    const client = new Client({ name: 'test', version: '1.0.0' }, options)
    await client.connect(transport)
    onTestFinished(() => client.close())
    return (name) => client.callTool({ name })
  }

  async function expectLimitByTool(call) {
    for (let i = 0; i < 10; i++) expect((await call('search')).content[0].text).toBe('done')
    expect(await call('search')).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(/^Too many calls of tool search\. Wait \d\d seconds/) }],
    })
    expect((await call('order')).content[0].text).toBe('done')
  }

  test('over stdio', async () => {
    const script = `import { serveStdio } from '@modelcontextprotocol/server/stdio'
      const [tools, prompts, resources] = [${TOOLS}, [], []]
      ${mcpServer}
      serveStdio(createServer)`
    const args = ['--input-type=module', '--eval', script]
    await expectLimitByTool(
      await connect(new StdioClientTransport({ command: process.execPath, args, cwd: import.meta.dirname })),
    )
  })

  async function serve(options, lists) {
    const own = {
      middleware: forFetch({ ...OPTIONS, ...options }),
      tools: new Function(`return ${TOOLS}`)(),
      prompts: [],
      resources: [],
      ...lists,
    }
    const { POST } = await exportsOf(mcpOverHttp, { ...own, ...(await exportsOf(mcpServer, own)) })
    return (await listen(getRequestListener(POST, { overrideGlobalObjects: false }))).url
  }

  test.each(['legacy', { pin: '2026-07-28' }])(
    'over HTTP, by caller or else by address: %j',
    async (mode) => {
      const logger = { warn: vi.fn() }
      const url = await serve({ logger })
      for (const headers of [{ 'x-user': 'ann' }, { 'x-user': 'bob' }, {}]) {
        const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } })
        await expectLimitByTool(await connect(transport, { versionNegotiation: { mode } }))
      }
      // Such as that a request has no address.
      expect(logger.warn).not.toHaveBeenCalled()
    },
  )

  test('one batch gets ten of a tool, ten of a prompt and ten of a template, though they share a name', async () => {
    const uri = new ResourceTemplate('shop://items/{id}', { list: undefined })
    const [tool, prompt, resource] = [{ content: [] }, { messages: [] }, { contents: [] }].map((result) => ({
      name: 'item',
      uri,
      config: {},
      handler: vi.fn(() => result),
    }))
    const url = await serve({}, { tools: [tool], prompts: [prompt], resources: [resource] })
    const batch = Array.from({ length: 36 }, (_, id) => ({
      jsonrpc: '2.0',
      id,
      method: ['tools/call', 'prompts/get', 'resources/read'][id % 3],
      params: id % 3 === 2 ? { uri: `shop://items/${id}` } : { name: 'item' },
    }))
    const headers = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' }
    const answers = await (await fetch(url, { method: 'POST', headers, body: JSON.stringify(batch) })).text()
    expect([tool, prompt, resource].map(({ handler }) => handler.mock.calls.length)).toEqual([10, 10, 10])
    expect(answers.match(/Too many calls of (tool|prompt|resource) item/g)).toHaveLength(6)
  })
})

test("the server action is the example's, which `pnpm test:next` builds and runs", () => {
  const action = readFileSync(
    new URL('../../examples/next/app/subscribe/actions.ts', import.meta.url),
    'utf8',
  )
  expect(readPage('calls.md')).toContain(action)
})
