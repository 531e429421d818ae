import { invalid, listOf } from '../../../internal/src/check.js'
import { fitsAnyReading } from './path-readings.js'
import { type Pattern, parsePattern, type Segment } from './pattern-syntax.js'

/** One pattern or a list: `'/login'`, `'POST /v2/qr'`, `'/v2/qr/:id'`, or `'/v2/*'`, which covers `/v2` too. */
export type Patterns = string | readonly string[]

/** `rewritten` is the path as routers will see it, where that differs. */
export type RouteTest = (method: string, path: string, rewritten?: string) => boolean

/** A doubled slash, a backslash or a dot segment, plain or escaped: each may lead out of a prefix. */
const EVASIVE = /\/\/|\\|%5c|(?:\/|%2f)(?:\.|%2e){1,2}(?:\/|%2f|$)/i

/** The requests that a rule is for. */
export interface Routes {
  /** Undefined for every path. */
  readonly matches: RouteTest | undefined
  /** Those of `match` and of `except`. */
  readonly patterns: readonly { option: string; text: string; test: RouteTest }[]
}

/** `match` is generous and `except` is strict, so that no spelling of a path escapes its rule. */
export function compileRoutes(
  label: string,
  match: Patterns | undefined,
  except: Patterns | undefined,
): Routes {
  if (match !== undefined && listOf(match).length === 0) {
    throw invalid(`${label}match`, match, 'List at least one pattern, or leave it out to match everything')
  }
  const compile = (option: string, texts: Patterns = [], exempts: boolean) =>
    listOf(texts).map((text) => {
      const pattern = parsePattern(option, text, exempts)
      return { option, text, test: exempts ? strict(pattern) : generous(pattern) }
    })
  const wanted = compile(`${label}match`, match, false)
  const exempt = compile(`${label}except`, except, true)
  const patterns = [...wanted, ...exempt]
  const matches: RouteTest = (method, path, rewritten) =>
    (wanted.length === 0 ||
      wanted.some(({ test }) => test(method, path) || (rewritten && test(method, rewritten)))) &&
    !exempt.some(({ test }) => test(method, path))
  return { matches: patterns.length > 0 ? matches : undefined, patterns }
}

function generous({ method, segments, ending }: Pattern): RouteTest {
  const body = sourceOf(segments, '/+', anySpelling)
  const shape = new RegExp(`^${body}${ending === '' || ending === '/' ? '/*$' : body && '(?:/|$)'}`, 'i')
  return (asked, path) =>
    (!method || asked === method || (asked === 'HEAD' && method === 'GET')) && fitsAnyReading(shape, path)
}

const STRICT_ENDINGS = { '': '$', '/': '/$', '*': '(?:/|$)', '/*': '/', '/+': '/.' }

function strict({ method, segments, ending }: Pattern): RouteTest {
  // Some frameworks decode a path that is not ASCII, and some do not.
  const body = sourceOf(segments, '/', (text) => `(?:${literal(text)}|${literal(encodeURI(text))})`)
  const orRoot = ending === '' && segments.every(({ optional }) => optional) ? '|^/$' : ''
  const shape = new RegExp(`^${body}${STRICT_ENDINGS[ending]}${orRoot}`)
  return (asked, path) => (!method || asked === method) && shape.test(path) && !EVASIVE.test(path)
}

function sourceOf(segments: readonly Segment[], slash: string, spell: (text: string) => string): string {
  return segments
    .map(({ text, suffix, optional }) => {
      const source = slash + spell(text) + (suffix === undefined ? '' : `[^/]+${spell(suffix)}`)
      return optional ? `(?:${source})?` : source
    })
    .join('')
}

/** Each character plain or escaped, in either case, so that no request's path has to be decoded. */
function anySpelling(text: string): string {
  const spellings = Array.from(text, (character) => {
    const cases = new Set([character, character.toLowerCase(), character.toUpperCase()])
    const escapes = Array.from(cases, percentEncoded)
    return `(?:${(character === '/' ? escapes : [literal(character), ...escapes]).join('|')})`
  })
  return spellings.join('')
}

function percentEncoded(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(
    '',
  )
}

function literal(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
}
