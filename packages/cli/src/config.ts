import { access } from 'node:fs/promises'
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { describePolicy, type RateLimitOptions } from 'slidegate'
import { isRecord } from '../../internal/src/check.js'
import { fileError, messageOf } from './failure.js'

export const CONFIG_HELP = 'a module whose default export is the options for rateLimit or createLimiter'

/** The options that a module exports. They are checked, so that errors can name the file. */
export async function loadConfig(file: string, timeoutMs = 15_000): Promise<RateLimitOptions> {
  await access(file).catch((error) => Promise.reject(fileError('read', file, error)))
  try {
    const options = await Promise.race([defaultExport(resolve(file)), giveUp(timeoutMs)])
    if (!isRecord(options as unknown) || Object.keys(options).length === 0)
      throw new Error(
        'its default export must be the options for rateLimit or createLimiter, such as { limit, window }.',
      )
    describePolicy(options)
    return options
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`)
  }
}

async function defaultExport(path: string): Promise<RateLimitOptions> {
  const module = /\.[cm]?ts$/.test(path)
    ? await importTypeScript(path)
    : await import(pathToFileURL(path).href)
  // A module that was compiled to CommonJS has its default export one level down.
  return module.default?.default ?? module.default
}

/** jiti comes first, as it also reads what the runtime's own support does not, such as an import of `./a.js` for `a.ts`. */
async function importTypeScript(path: string): Promise<unknown> {
  const jiti = await import('jiti').catch(() => undefined)
  // The cache on disk may hold what the app's own jiti made of these files, with other options.
  if (jiti) return jiti.createJiti(import.meta.url, { interopDefault: false, fsCache: false }).import(path)
  return import(pathToFileURL(path).href).catch((error) => {
    if (!(error instanceof SyntaxError) && !String(error?.code).startsWith('ERR_')) throw error
    throw new Error(
      `Node cannot load this TypeScript by itself (${messageOf(error)}). Run: npm install --save-dev jiti`,
    )
  })
}

async function giveUp(timeoutMs: number): Promise<never> {
  await sleep(timeoutMs)
  throw new Error('it did not load in time. Is it waiting for a store that is down?')
}
