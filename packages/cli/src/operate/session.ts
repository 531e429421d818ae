import { setTimeout as sleep } from 'node:timers/promises'
import type { Admin, RateLimitOptions } from 'slidegate'
import { loadConfig } from '../config.js'
import { messageOf, WrongCall } from '../failure.js'
import { offlineGate } from '../offline.js'

/** From the start of the process. It covers loading the config, connecting, and the command. */
const DEADLINE_MS = 4300

/** Runs `action` with the methods of a middleware on the config's store. The config's listeners hear nothing. */
export async function withAdmin<T>(
  file: string,
  action: (admin: Admin, config: RateLimitOptions) => Promise<T>,
): Promise<T> {
  // A slow start must still leave the store time to answer.
  const leftMs = () => Math.ceil(Math.max(1000, DEADLINE_MS - performance.now()))
  const config = await loadConfig(file, leftMs())
  const { store, controls } = config
  if (!store || store.inProcess)
    throw new Error(
      `${file} has no shared store, so this command would reach no server. Give it the app's Redis store.`,
    )

  const warnings: string[] = []
  const logger = { warn: (message: string) => warnings.push(message) }
  const { admin } = offlineGate(config, { store, controls, logger, storeTimeout: '1m' })
  const result = await Promise.race([action(admin, config).catch(blame), giveUp(leftMs())]).catch((error) => {
    throw trouble(warnings) ?? error
  })
  const error = trouble(warnings)
  if (error) throw error
  return result
}

/** The limiter throws these for a bad argument. A config without `controls` is no fault of the call. */
function blame(error: unknown): never {
  const isArgument = error instanceof TypeError || error instanceof RangeError
  throw isArgument && !error.message.includes('controls: true') ? new WrongCall(messageOf(error)) : error
}

async function giveUp(ms: number): Promise<never> {
  await sleep(ms)
  throw new Error('the store did not answer in time. A change may not have been made.')
}

/** A limiter answers from memory when its store fails, and only warns. Here that answer would be wrong. */
function trouble(warnings: readonly string[]): Error | undefined {
  const cause = warnings.map((text) => /(?:is down|be read) \((.*)\)\. /s.exec(text)?.[1]).find(Boolean)
  return cause ? new Error(`the store failed: ${cause}`) : undefined
}
