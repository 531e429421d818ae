// Node's modules are fetched when they are needed, so that bundlers and their file tracers leave them alone.
import { digest } from '../../core/src/for-stores.js'
import { shielded } from '../../internal/src/awaitable.js'
import { DAY_MS } from '../../internal/src/duration.js'

/** Workers touch their files every hour. One that none has touched for this long is of code that no longer runs. */
const ABANDONED_MS = 7 * DAY_MS

/** Begins the path of each of this app's files. Their folder is made if it is missing, and only this user can open it. */
export function appPrefix(): string {
  const { join } = process.getBuiltinModule('node:path')
  const temporary = process.getBuiltinModule('node:os').tmpdir()
  const folder = join(temporary, `slidegate-${process.geteuid?.() ?? 'user'}`)
  try {
    makePrivate(folder)
  } catch (error) {
    throw new Error(
      `${folder} cannot be used (${(error as Error).message}). Set TMPDIR to a folder that this user can write to`,
    )
  }
  removeOldFiles(folder)
  return join(folder, `${process.ppid}-${appId()}`)
}

/**
 * Tells apart the apps of one primary, as PM2's daemon is for all of a user's. It leaves out the app's folder, which a
 * deploy may change. But PM2 names an app after its script by default, and two apps may both have an `index.js`.
 */
function appId(): string {
  const { parse } = process.getBuiltinModule('node:path')
  const { pm_exec_path: script, namespace, name, args } = process.env
  if (!script) return digest(parse(process.argv[1] ?? '').base)
  return digest(JSON.stringify(name === parse(script).name ? [namespace, script, args] : [namespace, name]))
}

/** Anyone can make a folder of this name, or a link, before this user does. Windows gives each user their own place. */
export function makePrivate(folder: string): void {
  const { accessSync, constants, lstatSync, mkdirSync } = process.getBuiltinModule('node:fs')
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const stats = lstatSync(folder)
  if (process.geteuid && (!stats.isDirectory() || stats.uid !== process.geteuid() || stats.mode & 0o077))
    throw new Error("it is not this user's alone")
  accessSync(folder, constants.W_OK)
}

/** Other workers may be removing them too. */
function removeOldFiles(folder: string): void {
  const { readdirSync, rmSync, statSync } = process.getBuiltinModule('node:fs')
  for (const name of readdirSync(folder)) {
    const primary = /^(\d+)-/.exec(name)?.[1]
    const path = `${folder}/${name}`
    if (!primary) continue
    shielded(() => {
      if (!isRunning(Number(primary)) || Date.now() - statSync(path).mtimeMs > ABANDONED_MS) rmSync(path)
    })
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}
