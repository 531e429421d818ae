import { checkChoice, checkKeys, invalid, isRecord } from '../../internal/src/check.js'
import type { Dialect } from './dialects.js'
import { TIME_FORMS } from './forms.js'

const CHECKS: Record<keyof Dialect, (option: string, value: unknown) => void> = {
  remaining: checkHeader,
  used: checkHeader,
  limit: checkHeader,
  reset: checkTimeHeaders,
  name: checkHeader,
  resource: checkPattern,
  weighted: checkFlag,
  gradual: checkFlag,
  retryAfter: checkTimeHeaders,
  shouldRetry: checkHeader,
}

/** Checks the `dialects` option. */
export function checkDialects(dialects: readonly Dialect[]): readonly Dialect[] {
  if (!Array.isArray(dialects))
    throw invalid('dialects', dialects, "Pass a list, such as [{ remaining: 'x-calls-left' }]")
  for (const [index, dialect] of dialects.entries()) checkDialect(`dialects[${index}]`, dialect)
  return dialects
}

function checkDialect(option: string, dialect: Dialect): void {
  checkKeys(option, dialect, Object.keys(CHECKS))
  const given = (Object.keys(dialect) as (keyof Dialect)[]).filter((key) => dialect[key] !== undefined)
  for (const key of given) CHECKS[key](`${option}.${key}`, dialect[key])

  if (dialect.remaining && dialect.used) throw invalid(option, dialect, 'Give remaining or used, not both')
  const isAboutRetries =
    given.length > 0 && given.every((key) => key === 'retryAfter' || key === 'shouldRetry')
  if (!dialect.remaining && !dialect.used && !isAboutRetries)
    throw invalid(option, dialect, 'Name the header that counts, in remaining or used')
}

function checkHeader(option: string, value: unknown): void {
  if (typeof value === 'string' && /^[\w!#$%&'*+.^`|~-]+$/.test(value)) return
  throw invalid(option, value, "Use a header's name, such as 'x-calls-left'")
}

function checkTimeHeaders(option: string, value: unknown): void {
  if (!isRecord(value))
    throw invalid(option, value, "Give each header its form, such as { 'x-calls-reset': 'seconds' }")
  for (const [header, form] of Object.entries(value)) {
    checkHeader(`a key of ${option}`, header)
    checkChoice(`${option}['${header}']`, form, Object.keys(TIME_FORMS))
  }
}

function checkPattern(option: string, value: unknown): void {
  if (!(value instanceof RegExp)) throw invalid(option, value, 'Pass a RegExp, such as /\\/projects\\/\\d+/')
}

function checkFlag(option: string, value: unknown): void {
  checkChoice(option, value, [true, false])
}
