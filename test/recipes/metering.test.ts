import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { workspace } from '../cli/run.js'
import { commandsOf } from './commands.js'
import { readPage } from './page.js'

const PAGE = 'guides/metering.md'
const { folder, run } = workspace()
const inFolder = (program, ...args) => promisify(execFile)(program, args, { cwd: folder })
const [limits, app, ledger, prepaid] = [...readPage(PAGE).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) =>
  code.replaceAll('/var/lib/myapp', folder),
)

const ACCOUNTS = `
  import type { ThresholdEvent } from 'slidegate'
  export type Account = { id: string; plan: string; pool: string; billingDay: number; credits?: number }
  const accounts: Account[] = [
    { id: 'key_1', plan: 'free', pool: 'acme', billingDay: 15 },
    { id: 'key_2', plan: 'enterprise', pool: 'globex', billingDay: 1 },
    { id: 'key_3', plan: 'pro', pool: 'initech', billingDay: 1 },
  ]
  export const accountByKey = async (key?: string) => accounts.find(({ pool }) => key === pool + '-secret')
  export const accountById = async (id: string) => accounts.find((account) => id === account.id || id === account.pool)
  export const notify = ({ pool, decision }: ThresholdEvent) => console.log('warned', pool, decision.used)`

/** The guide's app, and then `story`. A completion takes the tokens in its query, once `meanwhile` has run. */
const programWith = (before: string, story: string) => `
  import type { AddressInfo } from 'node:net'
  import express from 'express'
  const app = express().set('env', 'test')
  let meanwhile = () => {}
  async function complete(req: express.Request) {
    meanwhile()
    if (!req.query.tokens) throw new Error('the model failed')
    return { text: 'hello', tokens: Number(req.query.tokens) }
  }
  ${before}
  ${app}
  ${prepaid.replace('const limiter', 'const prepaid')}
  app.post('/prepaid', prepaid, (_req, res) => void res.end())
  const server = app.listen(0, '127.0.0.1', async () => {
    const url = 'http://127.0.0.1:' + (server.address() as AddressInfo).port
    const as = (pool: string) => ({ 'x-api-key': pool + '-secret' })
    const post = async (pool: string, path: string) => (await fetch(url + path, { method: 'POST', headers: as(pool) })).status
    const ask = (pool: string, tokens?: number) => post(pool, '/completions?tokens=' + (tokens ?? ''))
    async function used(pool: string) {
      await limiter.flush()
      return ((await (await fetch(url + '/usage', { headers: as(pool) })).json()) as { used: number }[]).map(({ used }) => used)
    }
    ${story}
    server.close().closeAllConnections()
  })`

const PROGRAMS = {
  customer: programWith(
    '',
    `console.log('stranger', await ask('nobody', 1))
    for (let i = 0; i < 5; i++) console.log(await ask('acme', 30_000))
    console.log('used', ...(await used('acme')))`,
  ),
  months: programWith(
    `import { statement } from './ledger.js'
    let now = Date.UTC(2031, 0, 30, 12)
    Object.assign(limits, { clock: () => now })`,
    `for (let i = 0; i < 5; i++) await ask('globex', 50_000)
    for (let i = 0; i < 10; i++) await ask('globex')
    await used('globex')
    now = Date.UTC(2031, 0, 31, 23, 59, 58)
    meanwhile = () => void (now += 5000)
    await ask('globex', 7000)
    now -= 5000
    await ask('globex')
    await ask('globex', 900)
    const [, february] = await used('globex')
    now = Date.UTC(2031, 0, 31, 23, 59, 59)
    const [, january] = await used('globex')
    console.log(JSON.stringify([january, statement('globex', '2031-02', 200_000), february, statement('globex', '2031-03', 200_000)]))`,
  ),
  outage: programWith(
    `import Database from 'better-sqlite3'
    import { statement } from './ledger.js'
    Object.assign(limits, { clock: () => Date.UTC(2032, 0, 10), storeTimeout: 300, logger: false })`,
    `await ask('initech', 1000)
    await limiter.flush()
    const blocker = new Database('limits.db').exec('BEGIN EXCLUSIVE')
    const statuses = [await ask('initech', 9000), await post('initech', '/prepaid')]
    blocker.close()
    while (!(await limiter.flush()));
    console.log(JSON.stringify([statuses, (await used('initech'))[1], statement('initech', '2032-02', 0).total]))`,
  ),
}

for (const [name, code] of Object.entries({ accounts: ACCOUNTS, limits, ledger, ...PROGRAMS }))
  writeFileSync(join(folder, `${name}.ts`), code)

/** The lines that the program prints. */
async function serve(name: keyof typeof PROGRAMS) {
  const outfile = join(folder, `${name}.mjs`)
  const entryPoints = [join(folder, `${name}.ts`)]
  await build({ entryPoints, outfile, bundle: true, packages: 'external', format: 'esm', tsconfigRaw: {} })
  return (await inFolder(process.execPath, outfile)).stdout.trim().split('\n')
}

test('the policy, the app and the ledger are well typed', { timeout: 120_000 }, async () => {
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    noEmit: true,
    skipLibCheck: true,
    types: ['node'],
  }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
  const tsc = join(import.meta.dirname, '../../node_modules/.bin/tsc')
  expect((await inFolder(tsc).catch((error) => error)).stdout).toBe('')
})

test('a customer is charged, warned and refused, and then explained and raised', {
  timeout: 120_000,
}, async () => {
  const [docs, why, override, limit] = commandsOf(PAGE)
  expect(await run(override)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`no app has used ${folder}/limits.db`),
  })
  const lines = await serve('customer')
  expect(lines.filter((line) => /^\d+$/.test(line))).toEqual(['200', '200', '200', '200', '429'])
  expect(lines.filter((line) => /^\D/.test(line))).toEqual([
    'stranger 429',
    'warned acme 90000',
    'used 4 120000',
  ])

  // An app that is run with jiti leaves its modules in jiti's cache.
  await inFolder(join(import.meta.dirname, '../../node_modules/.bin/jiti'), 'limits.ts')
  expect((await run(docs)).stdout).toContain('Monthly tokens')
  expect((await run(why)).stdout).toMatch(/100,000 tokens .* 120,000 used/)
  expect(await run(override)).toMatchObject({ code: 0 })
  expect((await serve('customer')).filter((line) => line === '200')).toHaveLength(5)
  expect((await run(override.with(5, '7'))).stdout).toContain('This lowers the limit, which was 600,000.')
  expect((await run(limit)).stdout).toMatch(/^requests, plan pro: 300 per minute, for 1 hour/)
})

test("the ledger equals what is used, across a month's end and with failed handlers", {
  timeout: 120_000,
}, async () => {
  const days = [
    { day: '2031-01-30', tokens: 250_000 },
    { day: '2031-01-31', tokens: 7000 },
  ]
  expect(JSON.parse((await serve('months'))[0])).toEqual([
    257_000,
    { days, total: 257_000, overage: 57_000 },
    900,
    { days: [{ day: '2031-02-01', tokens: 900 }], total: 900, overage: 0 },
  ])
})

test("an outage loses nothing of the count or the ledger, and under 'refuse' charges nothing", {
  timeout: 120_000,
}, async () => {
  expect(JSON.parse((await serve('outage'))[0])).toEqual([[200, 503], 10_000, 10_000])
})
