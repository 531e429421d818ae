import { existsSync } from 'node:fs'
import Database from 'better-sqlite3'
import { createLimiter } from 'slidegate'
import { sqliteStore } from 'slidegate/sqlite'
import { expect, test } from 'vitest'
import { workspace } from './run.js'

const { config, file, run } = workspace()
const RULE = { name: 'api', by: 'ip', limit: 5, window: '1m', controls: true }

const ban = (options: string) => {
  const limits = config(`
    import Database from 'better-sqlite3'
    import { sqliteStore } from 'slidegate/sqlite'
    export default { ...${JSON.stringify(RULE)}, store: sqliteStore(${options}) }`)
  return run(['ban', '--ip', '192.0.2.1', '--for', '1h', '--config', limits])
}

test('a command refuses a database that no app has used, and leaves it unused', async () => {
  const [empty, another, missing] = [file('', 'db'), file('', 'db'), `${file('')}.db`]
  new Database(another).exec('CREATE TABLE users (id)').close()
  const given = [missing, empty, empty, another].map((path) => JSON.stringify({ path }))
  for (const options of [...given, `{ database: new Database('${another}') }`])
    expect(await ban(options)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('no app has used'),
    })
  expect(existsSync(missing)).toBe(false)

  const limiter = createLimiter({ ...RULE, store: sqliteStore({ path: empty }) })
  await limiter.consume({ ip: '192.0.2.2' })
  expect(await ban(given[1])).toMatchObject({ code: 0 })
  expect((await limiter.listControls()).bans).toHaveLength(1)
})
