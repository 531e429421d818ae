// Real deploys of apps whose limiters have no store, under PM2 and node:cluster.
import { execFile } from 'node:child_process'
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { describe, expect, onTestFinished, test } from 'vitest'
import { freePort } from '../support/ports.js'
import { NODE_PATH, newFolder, ownFolder, startCluster, statuses, workersOn } from './cluster-rig.js'

const FRESH = '200 200 429'
const SPENT = '429 429 429'

/** Otherwise PM2 asks its makers' server for a newer version. */
const PM2_OFFLINE = { PM2_DISCRETE_MODE: '1', PM2_DISABLE_VERSION_CHECK: '1', PM2_NO_INTERACTION: '1' }

const APP = `
import cluster from 'node:cluster'
import express from 'express'
import { addRoutes } from './routes.mjs'
if (cluster.isPrimary) cluster.on('exit', () => cluster.fork()).fork().once('online', () => cluster.fork())
else {
  const app = express().get('/pid', (_, res) => res.json(process.pid))
  addRoutes(app)
  app.use((_, res) => res.end()).listen(Number(process.env.PORT), '127.0.0.1').keepAliveTimeout = 60_000
}`

const HELPER = `
import { rateLimit } from 'slidegate/express'
export const TWO = { limit: 2, window: '1h', blockFor: '1d' }
export const strict = (changes) => rateLimit({ ...TWO, ...changes })`

const NAMED = `app.get('/named', rateLimit({ ...TWO, name: 'api' }))`
const route = (path: string, limiter = 'rateLimit(TWO)') => `app.get('${path}', ${limiter})`

/** Writes the app into the folder, and returns its script. */
function release(folder: string, ...routes: string[]): string {
  if (mkdirSync(folder, { recursive: true })) symlinkSync(NODE_PATH, join(folder, 'node_modules'))
  writeFileSync(join(folder, 'helper.mjs'), HELPER)
  writeFileSync(
    join(folder, 'routes.mjs'),
    `import { rateLimit } from 'slidegate/express'
    import { strict, TWO } from './helper.mjs'
    export function addRoutes(app) {
      ${routes.join('\n')}
    }`,
  )
  writeFileSync(join(folder, 'app.mjs'), APP)
  return join(folder, 'app.mjs')
}

function pointAt(link: string, folder: string): string {
  rmSync(link, { force: true })
  symlinkSync(folder, link)
  return join(link, 'app.mjs')
}

/** Three requests for each path. */
async function ask(workers, ...paths: string[]) {
  const found = []
  for (const path of paths) found.push(await statuses(workers, path, 3))
  return found
}

function startPm2() {
  const [home, TMPDIR] = [newFolder(), newFolder()]
  const env = { PATH: process.env.PATH, HOME: home, PM2_HOME: home, TMPDIR, NODE_PATH, ...PM2_OFFLINE }
  const pm2 = (args: string[], more = {}) =>
    promisify(execFile)(process.execPath, [join(NODE_PATH, 'pm2/bin/pm2'), ...args], {
      env: { ...env, ...more },
      cwd: home,
    })
  onTestFinished(() => pm2(['kill']))

  /** Each method runs a command, and resolves to the app's new workers. */
  async function app(name?: string) {
    const PORT = await freePort()
    let workers = []
    async function after(...args: string[]) {
      await pm2(args, { PORT })
      workers = await workersOn(PORT, workers)
      return workers
    }
    return {
      PORT,
      start: (script: string) => after('start', script, '-i', '2', ...(name ? ['--name', name] : [])),
      reload: () => after('reload', name),
      restart: () => after('restart', name),
    }
  }
  return { home, TMPDIR, pm2, app }
}

describe('under PM2', { timeout: 90_000 }, () => {
  test('the same code keeps all counts, and changed code keeps those with a name and moves none', async () => {
    const { home, app } = startPm2()
    const folder = join(home, 'shop')
    const shop = await app('shop')
    const loop = (...paths: string[]) =>
      `for (const path of ${JSON.stringify(paths)}) app.get(path, strict())`
    const paths = ['/named', '/login', '/helped', '/looped']
    const script = release(folder, NAMED, route('/login'), route('/helped', 'strict()'), loop('/looped'))
    expect(await ask(await shop.start(script), ...paths)).toEqual(Array(4).fill(FRESH))
    expect(await ask(await shop.reload(), ...paths)).toEqual(Array(4).fill(SPENT))
    expect(await ask(await shop.restart(), ...paths)).toEqual(Array(4).fill(SPENT))

    // Each new limiter takes the very line of an old one, and the named rule gains a rule in front of it.
    const rules = "[{ name: 'daily', limit: 99, window: '1d' }, { ...TWO, name: 'api' }]"
    release(
      folder,
      route('/named', `rateLimit({ rules: ${rules} })`),
      route('/signs'),
      route('/others', 'strict()'),
      loop('/new', '/looped'),
      route('/login'),
    )
    expect(await ask(await shop.reload(), '/named', '/signs', '/others', '/new', '/login')).toEqual([
      SPENT,
      ...Array(4).fill(FRESH),
    ])
  })

  test('a name keeps its counts and bans in a new release folder, and two apps stay two', async () => {
    const { home, pm2, app } = startPm2()
    const routes = [
      NAMED,
      "const guard = rateLimit({ ...TWO, name: 'guard', controls: true })",
      route('/guarded', 'guard'),
      route('/ban', "(_, res) => guard.ban({ ip: '127.0.0.1' }, { for: '1h' }).then(() => res.end())"),
    ]
    const shop = await app('shop')
    const workers = await shop.start(release(join(home, '1'), ...routes))
    await workers[0].status('/ban')
    expect(await ask(workers, '/named')).toEqual([FRESH])
    await pm2(['delete', 'shop'])
    routes[1] =
      "const guard = rateLimit({ rules: [{ ...TWO, name: 'new' }, { ...TWO, name: 'guard' }], controls: true })"
    expect(
      await ask(await shop.start(release(join(home, '2'), '', ...routes)), '/named', '/guarded'),
    ).toEqual([SPENT, SPENT])

    // PM2 gives both of these the name 'app'.
    for (const folder of ['blog', 'wiki'])
      expect(await ask(await (await app()).start(release(join(home, folder), NAMED)), '/named')).toEqual([
        FRESH,
      ])
  })

  test('workers share again after any of their files is removed, and one of them restarts', async () => {
    const { home, TMPDIR, pm2, app } = startPm2()
    const shop = await app('shop')
    let workers = await shop.start(release(join(home, 'shop'), NAMED))
    const folder = ownFolder(TMPDIR)
    expect(await ask(workers, '/named')).toEqual([FRESH])
    for (const ending of ['.db', '-wal', '-shm', 'the folder']) {
      rmSync(join(folder, readdirSync(folder).find((name) => name.endsWith(ending)) ?? ''), {
        recursive: true,
      })
      await pm2(['restart', '0'])
      await sleep(2000)
      workers = await workersOn(shop.PORT)
      expect([ending, ...(await ask(workers, '/named'))]).toEqual([ending, FRESH])
    }
  })
})

test('modules that are loaded on first use share their limiters, whatever the order', async () => {
  const folder = join(newFolder(), 'shop')
  const lazily =
    '(req, res, next) => import("." + req.path + ".mjs").then(({ limiter }) => limiter(req, res, next))'
  const script = release(folder, route('/a', lazily), route('/b', lazily))
  for (const name of ['a', 'b'])
    writeFileSync(
      join(folder, `${name}.mjs`),
      "import { strict } from './helper.mjs'\nexport const limiter = strict()",
    )
  const { workers } = await startCluster({ TMPDIR: newFolder() }, process.execPath, script)
  expect([await workers[0].status('/a'), await workers[1].status('/b')]).toEqual([200, 200])
  expect(await ask(workers, '/a', '/b')).toEqual(['200 429 429', '200 429 429'])
})

test('under node:cluster, a name keeps its counts when `current` is pointed at a new release', async () => {
  const home = newFolder()
  const deploy = (name: string) => {
    release(join(home, name), NAMED, route('/login'))
    return pointAt(join(home, 'current'), join(home, name))
  }
  const { port, workers } = await startCluster({ TMPDIR: newFolder() }, process.execPath, deploy('1'))
  expect(await ask(workers, '/named', '/login')).toEqual([FRESH, FRESH])
  deploy('2')
  for (const { pid } of workers) process.kill(pid)
  expect(await ask(await workersOn(port, workers), '/named', '/login')).toEqual([SPENT, FRESH])
})
