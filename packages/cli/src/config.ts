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

async function importTypeScript(path: string): Promise<unknown> {
  const { createJiti } = await import('jiti').catch(() => {
    throw new Error('a TypeScript config needs jiti. Run: npm install --save-dev jiti')
  })
  // The cache on disk may hold what the app's own jiti made of these files, with other options.
  return createJiti(import.meta.url, { interopDefault: false, fsCache: false }).import(path)
}

async function giveUp(timeoutMs: number): Promise<never> {
  await sleep(timeoutMs)
  throw new Error('it did not load in time. Is it waiting for a store that is down?')
}
