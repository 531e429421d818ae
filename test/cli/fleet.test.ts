import { execFileSync, spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { sqliteStore } from 'slidegate/sqlite'
import { expect, onTestFinished, test } from 'vitest'
import { limiterWith } from '../controls/rig.js'
import { scratchFiles } from '../support/sql-stores.js'
import { until } from '../support/until.js'
import { workspace } from './run.js'

const BIN = fileURLToPath(new URL('../../packages/cli/bin.js', import.meta.url))
const { config, folder, run, json } = workspace()
const newFile = scratchFiles()

const rules = [
  {
    name: 'monthly',
    title: 'Monthly quota',
    unit: 'tokens',
    by: 'pool',
    limit: 3,
    period: 'month',
    plans: { pro: 9 },
  },
  { name: 'address', by: 'ip', limit: 100, window: '1h' },
]
const key1 = { id: 'key1', pool: 'acme', billingDay: 15 }
const LOOKUP = `lookup: ({ caller, pool }) => caller === 'key1' || pool === 'acme' ? ${JSON.stringify(key1)} : undefined`

/** An app whose caller has asked for five of its three, and the command on its config. */
async function spent(options = 'activity: true', caller: object = key1) {
  const path = newFile()
  const app = limiterWith({ store: sqliteStore({ path }), rules, activity: true, storeTimeout: '10s' })
  await app.admitted(5, { caller })
  await app.activity()
  const file = config(`import { sqliteStore } from 'slidegate/sqlite'
    export default { store: sqliteStore({ path: '${path}' }), identify() {}, controls: true,
      rules: ${JSON.stringify(rules)}, ${options} }`)
  const args = (line: string) => [...line.split(' '), '--config', file]
  async function say(line: string) {
    const { code, stdout, stderr } = await run(args(line))
    return code === 0 ? stdout : `exit ${code}: ${stderr}`
  }
  return { app, args, say }
}

/** Runs the command that `output` suggests, as a shell reads it. */
function paste(output: string, command: string): string {
  const [, line] = new RegExp(`^ +slidegate (${command} .*)$`, 'm').exec(output) ?? []
  return execFileSync('bash', ['-c', `"${process.execPath}" "${BIN}" ${line}`], {
    cwd: folder,
    encoding: 'utf8',
  })
}

test('top leads to why, and why to the remedy', async () => {
  const { args, say } = await spent()
  const top = await say('top')
  expect(top).toMatch(/^The last 15 minutes, from .* UTC \(1[56] minutes ago\). 1 process reported traffic/)
  expect(top).toContain(
    'Monthly quota (monthly): 3 tokens per calendar month\n  3 requests admitted, and 2 refused.',
  )
  expect(top).toContain('\n2 requests refused: 2 over a limit.\n')
  expect(top).toMatch(/Heaviest.*\n +pool acme +5 +100\n\n +Most refused.*\n +pool acme +2 +100/)
  expect((await json(...args('top --last 1d'))).rules[0]).toMatchObject({ admitted: 3, refused: 2 })

  const why = paste(top, 'why')
  expect(why).toMatch(/^Requests from pool acme are being refused by Monthly quota \(monthly\), unless/)
  expect(why).toMatch(/0 left of 3 tokens per calendar month. Refused until \d+-\d+-15 00:00:00 UTC \(in /)
  expect(why).toMatch(/ago\) +pool acme +Monthly quota \(monthly\) +over the limit +[12]\n/)
  expect(why).toContain('Give --plan')
  expect(paste(paste(why, 'why'), 'override')).toContain('3 left of 6 tokens')
  expect(await say('why --pool acme')).toMatch(
    /^No limit that could be checked is used up[\s\S]*Overrides\n.*3 tokens per calendar month on top of its usual limit, until \d+-\d+-15 00:00/,
  )
})

test('an id stays text, on the terminal and in the command to paste', async () => {
  const { say } = await spent(undefined, { id: 1, pool: "\x1b[2J\n it's $(echo) \\n \u202e" })
  const top = await say('top')
  const why = paste(top, 'why')
  expect(why).toContain('0 left of 3')
  expect((top + why).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
})

test('without lookup, a command finds the right bucket or names what is missing', async () => {
  const { say } = await spent('')
  expect(await say('peek monthly --caller key1 --pool acme')).toContain('0 left of 3')
  for (const line of ['peek monthly', 'reset monthly --plan pro', 'override monthly --limit 9'])
    expect(await say(`${line} --caller key1`)).toMatch(/^exit 2: .*Give --pool, or --no-pool/)
  expect(await say('peek monthly --caller solo --no-pool --plan pro')).toContain('9 left of 9')
  expect(await say('why --caller key1')).toMatch(/Not checked: .*Give --pool[\s\S]*Add activity: true/)
  expect(await say('top')).toMatch(/^exit 1: .*Add activity: true/)
  expect(await say('ban --caller acme --for 1h')).toContain('use --pool')
  expect(await say('reset monthly --pool acme')).toBe('Reset.\n')
})

test('with lookup, an id is enough, and a pool is banned only as a pool', async () => {
  const { app, say } = await spent(`${LOOKUP}, exemptIps: '10.0.0.0/8'`)
  expect(await say('peek monthly --caller key1')).toContain('0 left of 3')
  expect(await say('ban --caller acme --for 1h')).toMatch(/^exit 2: .*no such caller/)
  expect(await say('ban --ip 10.0.0.1 --for 1h')).toMatch(/^exit 2: .*exemptIps/)
  expect(await say('ban --pool acme --for forever --note fraud')).toBe('Banned pool acme forever.\n')
  expect(await say('ban --pool acme --for 1h')).toContain('A longer ban on pool acme stands, forever')
  await until('the app has heard', async () => (await app.send({ caller: key1 })) === 'banned')
  expect(await say('peek monthly --pool acme')).toBe('Monthly quota (monthly): banned forever.\n')
  const why = await say('why --caller key1')
  expect(why).toContain('banned forever, by the ban on pool acme. Note: fraud')
  expect(paste(why, 'unban')).toBe('Lifted the ban.\n')
})

test('a command says when nothing is on record for its subject, and how wide a range is', async () => {
  const { say } = await spent()
  expect(await say('why --pool Acme')).toMatch(/^Nothing is on record for exactly this: pool Acme\./)
  expect(await say('override monthly --pool Acme --add 5')).toContain('Nothing is on record for exactly this')
  expect(await say('ban --caller 203.0.113.* --for 1h')).toContain('Nothing is on record for exactly this')
  expect(await say('ban --ip 203.0.113.0/2 --for 1h')).toBe(
    'Banned 192.0.0.0/2 for 1 hour. That is 1,073,741,824 addresses, which is 1 in 4 of all in IPv4.\n',
  )
  await say('ban --ip 192.0.2.1 --for 1h')
  expect(await say('unban --ip 192.0.2.1')).toBe(
    'Lifted the ban. It is still refused, by the ban on 192.0.0.0/2.\n',
  )
})

test('top --watch draws again', async () => {
  const { app, args } = await spent()
  const watcher = spawn(process.execPath, [BIN, ...args('top --watch')], { cwd: folder })
  onTestFinished(() => void watcher.kill())
  let output = ''
  watcher.stdout.on('data', (chunk) => (output += chunk))
  await until('it has drawn', () => output.includes('2 refused'))
  await app.send({ caller: key1 })
  await until('it shows the new request', () => output.includes('3 refused'))
})
