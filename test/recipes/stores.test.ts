import { createLimiter } from 'slidegate'
import { expect, test } from 'vitest'
import { startSqlStores } from '../support/sql-stores.js'
import { blocksOf, exportsOf, readPage } from './page.js'

const { server, newFile } = await startSqlStores()
const blocks = blocksOf(readPage('stores.md'))

test.each(['SQLite', 'Postgres'])('the counts on %s outlast the app', async (name) => {
  const block = blocks[name][0].replace('/var/lib/myapp/limits.db', newFile())
  async function start() {
    const { store } = await exportsOf(block, { process: { env: { DATABASE_URL: server.url } } })
    return createLimiter({ store, name: 'api', limit: 100, window: '1h' })
  }
  const [first, second] = [await start(), await start()]
  await first.consume('ann', { cost: 60 })
  expect(await second.consume('ann')).toMatchObject({ remaining: 39, degraded: false })
})
