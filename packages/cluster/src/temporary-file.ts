import { shielded } from '../../internal/src/awaitable.js'
import { inBackground } from '../../internal/src/timers.js'
import { type Connection, open } from '../../sqlite/src/connection.js'
import { makePrivate } from './app-folder.js'

const CHECK_EVERY_MS = 1000
const TOUCH_EVERY_MS = 3_600_000

/**
 * One of the app's databases, which is made when it is first used. Any of its three files may be removed while workers
 * have them open. Those would then count apart from a new worker, so each looks every second, and all start afresh.
 */
export function temporaryFile(path: string): Connection {
  const { existsSync, rmSync, statSync, utimesSync, writeFileSync } = process.getBuiltinModule('node:fs')
  const inodeOf = (file: string) => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino
  let current: Connection | undefined

  function connect(): Connection {
    makePrivate(process.getBuiltinModule('node:path').dirname(path))
    const logs = [`${path}-wal`, `${path}-shm`]
    // Closing a file drops all of a process's locks on it, so one that exists is never opened here.
    if (!existsSync(path)) {
      for (const log of logs) rmSync(log, { force: true })
      writeFileSync(path, '', { flag: 'a', mode: 0o600 })
    }
    const inode = inodeOf(path)
    const connection = open(path)
    /** SQLite makes the logs in the first transaction. */
    let logInodes: string | undefined
    let touchedAt = 0

    function check(): void {
      if (inodeOf(path) === inode && logInodes && logInodes !== logs.map(inodeOf).join()) rmSync(path)
      if (inodeOf(path) !== inode) {
        clearInterval(timer)
        current = undefined
        connection.close()
      } else if (Date.now() - touchedAt > TOUCH_EVERY_MS) {
        // This keeps the system's own cleaner from taking an idle database, as well as ours.
        touchedAt = Date.now()
        for (const file of [path, ...logs]) utimesSync(file, new Date(), new Date())
      }
    }
    const timer = inBackground(setInterval(() => shielded(check), CHECK_EVERY_MS))

    return {
      use(transaction) {
        connection.use(transaction)
        logInodes ??= logs.map(inodeOf).join()
      },
    }
  }

  return {
    use(transaction) {
      current ??= connect()
      current.use(transaction)
    },
  }
}
