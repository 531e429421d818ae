import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

/** The path of Node 24. As a dependency, its `node` would take the place of the real one when better-sqlite3 is built. */
export async function node24() {
  const args = 'exec --yes --prefer-offline --package=node@24.24.0 -- node -p process.execPath'.split(' ')
  return (await promisify(execFile)('npm', args, { cwd: import.meta.dirname })).stdout.trim()
}
