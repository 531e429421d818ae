import { expect, test } from 'vitest'
import { workspace } from './run.js'

const { file, config, run, json } = workspace()
const preset = (name: string) =>
  config(`import { ${name} } from 'slidegate/presets'; export default ${name}({ verifyKey: () => true })`)
const page = async (path: string) => (await run(['docs', '--config', path])).stdout

test("PayBot's page has its limits, its plan and its own refusal", async () => {
  const text = await page(preset('paybot'))
  expect(text).toContain('| create | `POST /v2/qr`, `POST /v2/invoices` | 1 per 2 minutes | IP address |')
  expect(text).toContain('| enterprise | No limit |')
  expect(text).toContain('Unix time in seconds')
  expect(text).toMatch(
    /Retry-After: 40\n[\s\S]*Превышен лимит 20 запросов в минуту. Повторите через 40 секунд/,
  )
})

test("GetQR's page has its units", async () => {
  const text = await page(preset('getqr'))
  expect(text).toContain('600 per minute')
  expect(text).toContain('Unix time in milliseconds')
  expect(text).not.toContain('Only on a refusal')
})

test('names stay text, and what is private stays out', async () => {
  const limits = config(`export default { exemptIps: '10.9.9.9', rules: [
    { name: '<b>|*x*\\n', limit: () => 5, window: '1h', blockFor: '90s' },
    { name: 'total', by: 'all', limit: 7777, window: '1s', headers: false },
    { name: 'trial', limit: 1, window: '1s', shadow: true },
  ] }`)
  const { markdown, rules } = await json('docs', '--config', limits)
  expect(markdown).toContain('| \\<b\\>\\|\\*x\\*\\\\u000a | Every request | Varies, per hour |')
  expect(markdown).toContain('locks you out for 90 seconds')
  expect(markdown).not.toMatch(/7,?777|trial|10\.9/)
  expect(rules).toHaveLength(3)
})

test('a policy with only concurrency has a refusal too', async () => {
  expect(await page(config('export default { concurrency: 3 }'))).toContain('in flight at once')
})

test('--openapi describes the operations that a rule covers, and keeps the rest', async () => {
  const limits = config("export default { limit: 5, window: '1m', match: '/v1/*', except: 'GET /v1/health' }")
  const ok = { description: 'OK' }
  const document = {
    openapi: '3.1.0',
    servers: [{ url: 'https://a.test/{v}/', variables: { v: { default: 'v1' } } }],
    paths: {
      '/health': { get: { responses: { 200: ok } } },
      '/qr/{id}': { get: { responses: { 200: ok, 404: { $ref: '#/a' } } }, put: { responses: { 429: ok } } },
    },
    'x-most': 1,
  }
  const source = file(`\uFEFF${JSON.stringify(document).replace(':1}', ':9223372036854775807}')}`, 'json')
  const { stdout } = await run(['docs', '--config', limits, '--openapi', source])
  const { paths } = JSON.parse(stdout)
  const { get, put } = paths['/qr/{id}']

  expect(paths['/health']).toEqual(document.paths['/health'])
  expect(get.responses[429].content['application/problem+json'].example.status).toBe(429)
  expect(Object.keys(get.responses[200].headers)).toHaveLength(3)
  expect(get.responses[404]).toEqual({ $ref: '#/a' })
  expect(put.responses[429]).toMatchObject({
    ...ok,
    headers: { 'Retry-After': { schema: { type: 'integer' } } },
  })
  expect(stdout).toContain('9223372036854775807')
  expect((await run(['docs', '--config', limits, '--openapi', file(stdout, 'json')])).stdout).toBe(stdout)
})

test('--openapi says that YAML is not read', async () => {
  const result = await run(['docs', '--config', preset('getqr'), '--openapi', file('openapi: 3.1.0', 'yaml')])
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('YAML') })
})

test('a calendar rule says when its quota returns', async () => {
  const text = await page(config("export default { limit: 5000, period: 'day', timeZone: 'Europe/Paris' }"))
  expect(text).toContain('5,000 per calendar day')
  expect(text).toContain('midnight (Europe/Paris) every day')
  expect(text).toContain('Retry-After: 39600')
})
