import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { node24 } from '../support/node24.js'
import { blocksOf, readPage } from './page.js'

const [block] = blocksOf(readPage('calls.md')).GraphQL

// A process of its own, as Vitest would give the recipe another copy of graphql than Yoga's.
const SERVER = `
  import express from 'express'
  import { rateLimit } from 'slidegate/express'

  const [wall, elapsed] = [Date.now(), performance.now()]
  Date.now = () => wall
  performance.now = () => elapsed
  const identify = (request) => ({ id: request.header('x-user') })
  const middleware = rateLimit({ limit: 100, window: '1m', by: 'caller', identify })
  const app = express().use(express.json(), middleware)
  const logIn = () => 'ok'
  const typeDefs = 'type Query { name: String } type Mutation { login: String } type Subscription { tick: Int }'
  const Subscription = { tick: { async *subscribe() { yield* [{ tick: 1 }, { tick: 2 }] } } }
  ${block.replace('createYoga({', '$& batching: true,').replace('resolvers: {', '$& Subscription,')}
  const server = express().use('/api', app).use(app).listen(0, '127.0.0.1', () => process.send(server.address().port))
  process.on('disconnect', () => process.exit())`

const aliases = (count, field) => Array.from({ length: count }, (_, i) => `a${i}: ${field}`).join(' ')
const names = (count) => `{ ${aliases(count, 'name')} }`
const refusal = (retryAfterMs) => ({ extensions: { code: 'RATE_LIMITED', retryAfterMs } })

describe.each([
  ['Yoga 5 and graphql 16', '..', () => process.execPath],
  ['Yoga 6 and graphql 17', '../latest', node24],
])('%s', (_, folder, node) => {
  let child: ChildProcess
  let url: string
  beforeAll(async () => {
    child = spawn(await node(), ['--input-type=module', '--eval', SERVER], {
      cwd: new URL(folder, import.meta.url),
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    })
    const failed = once(child, 'exit').then(() => Promise.reject(new Error('The recipe did not load')))
    const [port] = await Promise.race([once(child, 'message'), failed])
    url = `http://127.0.0.1:${port}`
  })
  afterAll(() => void child?.kill())

  function newCaller() {
    const headers = { 'Content-Type': 'application/json', 'X-User': crypto.randomUUID() }
    const post = (body, { path = '/graphql', accept = 'application/json' } = {}) =>
      fetch(url + path, { method: 'POST', headers: { ...headers, accept }, body: JSON.stringify(body) })
    const ask = async (body, options) => (await post(body, options)).json()
    return {
      ask,
      get: async (params) =>
        (await fetch(`${url}/graphql?${new URLSearchParams(params)}`, { headers })).json(),
      subscribe: async () =>
        (await post({ query: 'subscription { tick }' }, { accept: 'text/event-stream' })).text(),
      async expectSpent(points) {
        expect((await ask({ query: names(1000 - points) })).errors).toBeUndefined()
        expect(await ask({ query: names(1) })).toMatchObject({ errors: [refusal(60_000)] })
      },
    }
  }

  test('aliases do not dodge the limit of a field', async () => {
    const { data, errors } = await newCaller().ask({ query: `mutation { ${aliases(8, 'login')} }` })
    expect(Object.values(data).filter(Boolean)).toHaveLength(5)
    expect(errors).toMatchObject(Array(3).fill(refusal(900_000)))
    expect(await newCaller().ask({ query: 'mutation { login }' })).toEqual({ data: { login: 'ok' } })
  })

  test('a query that does not fit never runs, and spends nothing', async () => {
    const { ask, expectSpent } = newCaller()
    await ask({ query: names(998) })
    const { data, errors } = await ask({ query: `mutation { ${aliases(3, 'login')} }` })
    expect([data, errors]).toMatchObject([undefined, [refusal(60_000)]])
    await expectSpent(998)
  })

  test('each operation of a batch is charged, and is refused alone', async () => {
    const { ask, expectSpent } = newCaller()
    const results = await ask(Array(3).fill({ query: names(400) }))
    expect(results.flatMap(({ errors }) => errors ?? [])).toMatchObject([refusal(60_000)])
    await expectSpent(800)
  })

  const optional = `query ($on: Boolean = true) { name ... @include(if: $on) ${names(7)} }`
  const two = `query Small ${names(2)} query Large ${names(9)}`
  test.each([
    ['fragments', 7, { query: `{ ...A } fragment A on Query { name ...B } fragment B on Query ${names(6)}` }],
    ['a variable', 1, { query: optional, variables: { on: false } }],
    ["a variable's default", 8, { query: optional, variables: null }],
    ['the operation that is named', 9, { query: two, operationName: 'Large' }],
    ['a null operationName', 3, { query: names(3), operationName: null }],
  ])('the cost follows %s', async (_, points, body) => {
    const { ask, expectSpent } = newCaller()
    expect(Object.keys((await ask(body)).data)).toHaveLength(points)
    await expectSpent(points)
  })

  test.each(['', 'Other', 0, false, ['Large']])(
    'the operationName %j runs nothing unpaid',
    async (operationName) => {
      const { ask, expectSpent } = newCaller()
      const { data } = await ask({ query: `query Large ${names(9)}`, operationName })
      await expectSpent(Object.keys(data ?? {}).length)
    },
  )

  test('a bad variable is named, and spends nothing', async () => {
    const { ask, expectSpent } = newCaller()
    expect((await ask({ query: optional, variables: { on: 'yes' } })).errors[0].message).toContain('$on')
    await expectSpent(0)
  })

  test('a GET is charged, and so is a query under a mount', async () => {
    const { ask, get, expectSpent } = newCaller()
    await get({ query: names(4), operationName: '' })
    await ask({ query: names(3) }, { path: '/api/graphql' })
    await expectSpent(7)
  })

  test('a subscription is charged once, and may be refused', async () => {
    const { subscribe, expectSpent } = newCaller()
    expect((await subscribe()).match(/"tick"/g)).toHaveLength(2)
    await expectSpent(1)
    const refused = await subscribe()
    expect(refused).toContain('RATE_LIMITED')
    expect(refused).not.toContain('"tick"')
  })
})
