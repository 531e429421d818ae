// A process with a limiter on SQLite or Postgres. Each message asks it to decide on some keys, all at once.
import Database from 'better-sqlite3'
import { Pool } from 'pg'
import { createLimiter } from 'slidegate'
import { postgresStore } from 'slidegate/postgres'
import { sqliteStore } from 'slidegate/sqlite'

const { url, table, path, signal, rules, storeTimeout } = JSON.parse(process.argv[2])
let isSignalled = !signal

/** Sends this process its `signal`, once, when a transaction has its locks and is about to commit. */
function beforeStatement(text) {
  if (isSignalled || !text.endsWith('COMMIT')) return
  isSignalled = true
  process.send('in a transaction')
  process.kill(process.pid, signal)
}

function watched(target, method) {
  const original = target[method].bind(target)
  target[method] = (text, ...rest) => {
    beforeStatement(text)
    return original(text, ...rest)
  }
  return target
}

const store = url
  ? postgresStore({
      table,
      pool: new Pool({ connectionString: url }).on('connect', (client) => watched(client, 'query')),
    })
  : sqliteStore(signal ? { database: watched(new Database(path), 'prepare') } : { path })
const warnings = []
const limiter = createLimiter({
  store,
  rules,
  storeTimeout,
  logger: { warn: (text) => warnings.push(text) },
})

process.on('message', async (keys) => {
  const decisions = await Promise.all(keys.map((key) => limiter.consume(key)))
  process.send({ allowed: decisions.filter(({ allowed }) => allowed).length, warnings })
})
process.on('disconnect', () => process.exit())
process.send('ready')
