import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { beforeAll, describe, expect, test } from 'vitest'
import { workspace } from './run.js'

const { file, config, run, json } = workspace()
const LIMIT = ['--limit', '2', '--window', '1m']
const START = Date.UTC(2026, 0, 5, 12)

const two = (n: number) => String(n).padStart(2, '0')
const line = (ip: string, second: number, request = 'GET /a', status = 200) =>
  `${ip} - - [05/Jan/2026:12:${two(Math.floor(second / 60))}:${two(second % 60)} +0000] "${request} HTTP/1.1" ${status} 5 "-" "curl"`
const pino = (ms: number, responseTime: number, headers = {}) =>
  JSON.stringify({
    time: START + ms + responseTime,
    req: { method: 'GET', url: '/a?b', remoteAddress: '::ffff:192.0.2.1', headers },
    res: { statusCode: 200 },
    responseTime,
  })
const log = (lines: string[]) => file(lines.join('\n'))

const LINES = [
  ...[0, 10, 59, 60, 61].map((second) => line('192.0.2.1', second)),
  ...[1, 2, 3].map((n) => line(`2001:db8::${n}`, n)),
  line('192.0.2.2', 5),
]
const TEXT = `${LINES.join('\n')}\n`

describe('a log as people have it', () => {
  let clean: unknown
  beforeAll(async () => {
    clean = await json('replay', file(TEXT), ...LIMIT)
  })

  test('gives the refusals, the peaks and the safe limit', () => {
    expect(clean).toMatchObject({
      ...{ requests: 9, skipped: 0, refused: 3, refusedClients: 2 },
      rules: [{ name: 'default', clients: 3, peaks: { median: 3, p99: 4, max: 4 }, lowestLimit: 4 }],
      mostRefused: [
        { client: '192.0.2.1', refused: 2, peak: 4 },
        { client: '2001:db8::/56', refused: 1, peak: 3 },
      ],
    })
  })

  test.each<[string, () => string[]]>([
    ['out of order', () => [log(LINES.toReversed())]],
    [
      'in files, one gzipped',
      () => [file(gzipSync(LINES.slice(3).join('\n'))), file(''), log(LINES.slice(0, 3))],
    ],
    ['with a BOM, CRLF and blank lines', () => [file(`\uFEFF${LINES.join('\r\n\r\n')}`)]],
    ['in colour', () => [file(TEXT.replace('192.0.2.1', '\x1b[32m$&\x1b[0m'))]],
    ['in UTF-16', () => [file(Buffer.from(`\uFEFF${TEXT}`, 'utf16le'))]],
    [
      'with odd bytes and quotes',
      () => [file(Buffer.from(TEXT.replaceAll('curl', 'c\\"\xff\\x22'), 'latin1'))],
    ],
    ['in mixed time zones', () => [file(TEXT.replace('12:00:10 +0000', '17:30:10 +0530'))]],
    ['with lines cut after the status', () => [file(TEXT.replaceAll('rl"', ''))]],
    [
      'with a virtual host and a user',
      () => [log(LINES.map((text) => `a.test:80 ${text.replace('- -', '- a b')}`))],
    ],
  ])('%s', async (_, files) => {
    expect(await json('replay', ...files(), ...LIMIT)).toEqual(clean)
  })

  test('on standard input', async () => {
    expect(JSON.parse((await run(['replay', '-', ...LIMIT, '--json'], TEXT)).stdout)).toEqual(clean)
  })

  test('skips and counts what is no request, and a line over 1 MB', async () => {
    const junk = [
      line('192.0.2.1', 1, '\\x16\\x03'),
      '{"req":',
      '{"RequestMethod":"GET","ClientHost":{"toString":1}}',
      line('192.0.2.1', 1, `GET /${'a'.repeat(2 ** 21)}`),
    ]
    expect(await json('replay', log([...junk, ...LINES]), ...LIMIT)).toEqual({ ...Object(clean), skipped: 4 })
  })

  test('says when a gzip file was cut short', async () => {
    const { notes } = await json('replay', file(gzipSync(TEXT.repeat(5000)).subarray(0, -100)), ...LIMIT)
    expect(notes[0]).toContain('cut short')
  })
})

describe('a config', () => {
  test('has its rules run, and its store and listeners left alone', async () => {
    const limits = config(`
      const touch = () => process.exit(9)
      setInterval(() => {}, 1000)
      console.log('noise')
      export default { store: { decide: touch }, onEvent: touch, onRefused: touch, rules: [
        { name: 'login', match: 'POST /login', limit: 1, window: '1m', refundWhen: async (status) => status < 400 },
        { name: 'trial', limit: 1, window: '1m', shadow: true },
        { name: 'slots', concurrency: 1 },
      ] }`)
    const lines = [200, 200, 401, 401].map((status, i) => line('192.0.2.1', i, 'POST /LOGIN/?x', status))
    const report = await json('replay', log(lines), '--config', limits)
    expect(report).toMatchObject({
      refused: 1,
      rules: [{ refused: 1, lowestLimit: 2 }, { refused: 3 }, { refused: 0 }],
    })
    expect(report.notes[0]).toContain('no duration')
  })

  test('identifies callers by logged headers, and says when there are none', async () => {
    const limits = file(
      `const identify = (r: any) => r.header('x-key') && { id: r.header('x-key') }
      export default { identify, by: 'caller', limit: 1, window: '1m' }`,
      'ts',
    )
    const keyed = (keys: string[]) => log(keys.map((key, i) => pino(i, 1, { 'x-key': key })))
    const report = await json('replay', keyed(['a', 'b', 'a']), '--config', limits)
    expect(report.mostRefused).toMatchObject([{ client: 'a', refused: 1 }])
    expect((await json('replay', keyed(['[Redacted]']), '--config', limits)).notes[0]).toContain(
      'no API keys',
    )
  })

  test('has its calendar periods follow the log, and nothing held', async () => {
    const limits = config("export default { limit: 2, period: 'day', maxWait: '1d' }")
    const days = log([0, 1, 2, 86_400_000, 86_400_001].map((ms) => pino(ms, 0)))
    expect(await json('replay', days, '--config', limits)).toMatchObject({
      refused: 1,
      rules: [{ lowestLimit: 3 }],
    })
  })

  test('whose function needs the real request is reported', async () => {
    const limits = config("export default { limit: 2, window: '1m', by: (r) => r.native.body.email }")
    const { notes } = await json('replay', file(TEXT), '--config', limits)
    expect(notes[1]).toMatch(/failed on 9 requests.*email/)
  })
})

test('the safe limit is exact where the window is counted in slices', async () => {
  const steady = log(Array.from({ length: 3000 }, (_, i) => pino(i * 7, 0)))
  const at = (limit: number) => json('replay', steady, '--limit', `${limit}`, '--window', '10s')
  const { lowestLimit } = (await at(5)).rules[0]
  expect((await at(lowestLimit)).refused).toBe(0)
  expect((await at(lowestLimit - 1)).refused).toBeGreaterThan(0)
})

test("a log's text stays text in the terminal and the page, which loads nothing", async () => {
  const limits = config(
    "export default { name: '<i>', identify: (r) => ({ id: r.header('k') }), by: 'caller', limit: 0, window: '1m' }",
  )
  const page = file('', 'html')
  const { stdout } = await run([
    'replay',
    log([pino(0, 1, { k: '<script>\x1b[2J' })]),
    '--config',
    limits,
    '--html',
    page,
  ])
  expect(stdout).toMatch(/^1 of 1 request \(100%\) would have been refused/)
  expect(stdout).toContain('<script>\\u001b[2J')
  const html = readFileSync(page, 'utf8')
  expect(html).toContain('&#60;script&#62;')
  expect(html).not.toMatch(/<script|<i>|src=|href=|url\(/)
})

test('too many clients for the heap is an error, not a crash', async () => {
  const many = log(
    Array.from({ length: 200_000 }, (_, i) => line(`10.${i >> 16}.${(i >> 8) & 255}.${i & 255}`, 0)),
  )
  const { code, stderr } = await run(['replay', many, '--limit', '0', '--window', '1d'], '', {
    NODE_OPTIONS: '--max-old-space-size=64 --max-semi-space-size=1',
  })
  expect([code, stderr]).toEqual([1, expect.stringContaining('too many clients')])
})

test.each<[number, RegExp, () => string[]]>([
  [1, /cannot read nope.log: no such file/, () => ['nope.log', ...LIMIT]],
  [1, /it is a folder/, () => ['.', ...LIMIT]],
  [1, /found no request in .*nginx/, () => [file('hello'), ...LIMIT]],
  [
    1,
    /redis:\/\/me:\*\*\*@db/,
    () => [file(TEXT), '--config', config("throw new Error('redis://me:p@ss@db')")],
  ],
  [1, /default export/, () => [file(TEXT), '--config', config('export const a = 1')]],
  [1, /Use window/, () => [file(TEXT), '--config', config('export default { limit: 1, windowMs: 1 }')]],
  [2, /--limit and --window/, () => [file(TEXT)]],
  [2, /ambiguous/, () => [file(TEXT), '--limit', '1', '--window', '1M']],
  [2, /named twice/, () => ['a', './a', ...LIMIT]],
  [2, /cannot be used with/, () => ['a', '--config', 'b', ...LIMIT]],
])('exits %i with one line: %s', async (code, message, args) => {
  const result = await run(['replay', ...args()])
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^slidegate: .*\n$/) })
  expect(result.stderr).toMatch(message)
})

test('a caller who has no limit under a period plays no part in the lowest limit', async () => {
  const limits = config(`export default {
    name: 'daily', period: 'day', refundWhen: () => false, limit: ({ ip }) => (ip === '192.0.2.1' ? 'unlimited' : 2),
  }`)
  const { rules } = await json('replay', log(LINES), '--config', limits)
  expect(rules).toMatchObject([{ requests: 4, refused: 1, lowestLimit: 3 }])
})
