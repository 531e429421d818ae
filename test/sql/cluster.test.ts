import { chmodSync, mkdirSync, readdirSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { APP, bundledApp, newFolder, ownFolder, startCluster, statuses, workersOn } from './cluster-rig.js'
import { RUNTIMES } from './runtimes.js'

const THREE = '200 200 200 429 429'
const FIVE = '200 200 200 200 200 429 429'

const warningsOf = (workers) => Promise.all(workers.map(({ read }) => read('/warnings')))

test('workers share a limit, a reset and a lockout, and their restart loses nothing', async () => {
  const { port, workers } = await startCluster({ TMPDIR: newFolder() })
  expect(await statuses(workers, '/login', 7)).toBe(FIVE)
  await workers[0].read('/reset')
  expect(await statuses(workers, '/login', 7)).toBe(FIVE)
  expect(await warningsOf(workers)).toEqual([[], []])

  for (const { pid } of workers) process.kill(pid, 'SIGKILL')
  expect(await statuses(await workersOn(port, workers), '/login', 2)).toBe('429 429')
})

test.for(RUNTIMES)(
  'workers share their counts through the built-in %s',
  { timeout: 120_000 },
  async ([, find]) => {
    const { workers } = await startCluster(
      { TMPDIR: newFolder(), NODE_PATH: '', DO_NOT_TRACK: '1' },
      await find(),
      await bundledApp(),
    )
    expect(await statuses(workers, '/login', 7)).toBe(FIVE)
    for (const path of ['/first', '/second', '/late-a', '/late-b'])
      expect(await statuses(workers, path, 5)).toBe(THREE)
    expect(await warningsOf(workers)).toEqual([[], []])
  },
)

test('limiters with equal options stay two, whenever they are made', async () => {
  const { workers } = await startCluster({ TMPDIR: newFolder() })
  await workers[0].status('/first/ban')
  expect(await statuses(workers.slice(0, 1), '/first', 1)).toBe('429')
  expect(await statuses(workers, '/second', 5)).toBe(THREE)
  expect(await statuses(workers, '/first', 2)).toBe('429 429')

  // Each worker makes a different one first.
  expect([await workers[0].status('/late-a'), await workers[1].status('/late-b')]).toEqual([200, 200])
  expect(await statuses(workers, '/late-a', 4)).toBe('200 200 429 429')
  expect(await statuses(workers, '/late-b', 4)).toBe('200 200 429 429')

  expect(await statuses(workers, '/alone', 8)).toBe('200 200 200 200 200 200 429 429')
  expect(await warningsOf(workers)).toEqual([[], []])
})

test('a limiter is shared though one worker makes it before it listens, and the other after', async () => {
  const { workers } = await startCluster({ TMPDIR: newFolder() })
  expect(await statuses(workers, '/racing', 5)).toBe(THREE)
})

test('limiters that share the name of a rule stay two', async () => {
  const { workers } = await startCluster({ TMPDIR: newFolder() })
  for (const path of ['/same-a', '/same-b', '/burst-a', '/burst-b'])
    expect([path, await statuses(workers, path, 5)]).toEqual([path, THREE])
  expect(await warningsOf(workers)).toEqual([[], []])
})

test('unnamed limiters that requests make count in memory, with one warning', async () => {
  const workers = (await startCluster({ TMPDIR: newFolder() })).workers
  // Each worker's first is another tenant's.
  for (const [i, tenant] of ['x', 'y', 'y', 'x'].entries())
    expect(await statuses([workers[i % 2]], `/tenant/${tenant}`, 5)).toBe(THREE)
  expect(await warningsOf(workers)).toEqual(
    Array(2).fill([expect.stringMatching(/cluster-app.mjs:\d+.*Give it a name/)]),
  )
})

test("two runs of one app stay two, in files that are this user's alone, and old files go", async () => {
  const TMPDIR = newFolder()
  const [first, second] = await Promise.all([startCluster({ TMPDIR }), startCluster({ TMPDIR })])
  for (const { workers } of [first, second]) expect(await statuses(workers, '/first', 5)).toBe(THREE)
  const folder = ownFolder(TMPDIR)
  const modes = ['.', ...readdirSync(folder)].map((name) => statSync(join(folder, name)).mode & 0o777)
  expect(modes).toEqual([0o700, ...Array(12).fill(0o600)])

  // As PM2's daemon outlives an app that was deleted.
  const abandoned = join(folder, `${process.pid}-abc.db`)
  writeFileSync(abandoned, '')
  utimesSync(abandoned, 0, 0)
  await first.stop()
  const third = await startCluster({ TMPDIR })
  expect(await statuses(third.workers, '/first', 5)).toBe(THREE)
  expect(readdirSync(folder)).toHaveLength(12)
  expect(await statuses(second.workers, '/first', 2)).toBe('429 429')
})

test.each([
  ['no driver', () => ({ NODE_PATH: '', HIDE_SQLITE: '1' }), /npm install better-sqlite3/],
  ['no writable folder', () => ({ TMPDIR: APP }), /Set TMPDIR/],
  [
    'a folder that others can open',
    (TMPDIR) => {
      mkdirSync(ownFolder(TMPDIR))
      chmodSync(ownFolder(TMPDIR), 0o777)
    },
    /not this user's alone.*Set TMPDIR/,
  ],
  ['a link in place of the folder', (TMPDIR) => symlinkSync(newFolder(), ownFolder(TMPDIR)), /Set TMPDIR/],
])('with %s, each worker counts in memory, and one warning gives the remedy', async (_, arrange, remedy) => {
  const TMPDIR = newFolder()
  const { workers } = await startCluster({ TMPDIR, ...arrange(TMPDIR) })
  expect(await statuses(workers, '/first', 8)).toBe('200 200 200 200 200 200 429 429')
  expect(await warningsOf(workers)).toEqual(Array(2).fill([expect.stringMatching(remedy)]))
  expect(readdirSync(TMPDIR, { recursive: true }).filter((name) => name.endsWith('.db'))).toEqual([])
})

test.each([[['workerd', 'worker', 'browser']], [['edge-light', 'worker', 'browser']]])(
  'none of it is in a bundle for %j',
  async (conditions) => {
    const stdin = { contents: "export * from 'slidegate'", resolveDir: import.meta.dirname }
    const { outputFiles } = await build({
      stdin,
      conditions,
      bundle: true,
      format: 'esm',
      tsconfigRaw: {},
      write: false,
    })
    expect(outputFiles[0].text).toContain('function createLimiter')
    expect(outputFiles[0].text).not.toMatch(/node:cluster|better-sqlite3|CREATE TABLE/)
  },
)
