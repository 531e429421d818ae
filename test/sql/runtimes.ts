import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { node24 } from '../support/node24.js'

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))

export async function run(command: string, args: string[], env = {}) {
  const options = { cwd: here('.'), env: { ...process.env, DO_NOT_TRACK: '1', ...env } }
  return (await promisify(execFile)(command, args, options)).stdout.trim()
}

/** Each built-in driver, a function that finds a runtime which has it, and its class. */
export const RUNTIMES = [
  ['node:sqlite', node24, 'DatabaseSync'],
  ['bun:sqlite', () => run(here('../node_modules/.bin/bun'), ['-p', 'process.execPath']), 'Database'],
] as const
