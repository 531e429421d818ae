import { checkCount } from './check.js'

/** A cap in bytes, if one is given. */
export function checkCap(option: string, value: unknown): number | undefined {
  return value === undefined ? undefined : checkCount(option, value, 1)
}
