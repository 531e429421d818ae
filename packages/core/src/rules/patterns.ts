import { invalid, listOf } from '../../../internal/src/check.js'

/** One pattern or a list: `'/login'`, `'POST /v2/qr'`, `'/v2/qr/:id'`, or `'/v2/*'`, which covers `/v2` too. */
export type Patterns = string | readonly string[]

/** `rewritten` is the path as routers will see it, where that differs. */
export type RouteTest = (method: string, path: string, rewritten?: string) => boolean

interface Pattern {
  method: string | undefined
  /** Literal text, or `undefined` for a parameter. */
  segments: (string | undefined)[]
  ending: '' | '/' | '/*'
}

/** Paths that some framework or file server reads differently from how they are written. */
const DOUBTFUL = /[%\\.]/
/** A doubled slash, a backslash or a dot segment, plain or escaped: each may lead out of a prefix. */
const EVASIVE = /\/\/|\\|%5c|(?:\/|%2f)(?:\.|%2e){1,2}(?:\/|%2f|$)/i
const DOT_SEGMENT_OR_BACKSLASH = /\/\.\.?(?:\/|$)|\\/

const TAIL = '%[89ab][0-9a-f]'
/** A run of escapes that spell whole UTF-8 characters, by the grammar of RFC 3629. */
const VALID_ESCAPES = new RegExp(
  `(?:${[
    '%[0-7][0-9a-f]',
    `%(?:c[2-9a-f]|d[0-9a-f])${TAIL}`,
    `(?:%e0%[ab][0-9a-f]|%ed%[89][0-9a-f]|%e[1-9abcef]${TAIL})${TAIL}`,
    `(?:%f0%[9ab][0-9a-f]|%f4%8[0-9a-f]|%f[1-3]${TAIL})${TAIL}${TAIL}`,
  ].join('|')})+`,
  'gi',
)

/** `match` is generous and `except` is strict, so that no spelling of a path escapes its rule. Undefined for every path. */
export function compileRoutes(
  label: string,
  match: Patterns | undefined,
  except: Patterns | undefined,
): RouteTest | undefined {
  if (match !== undefined && listOf(match).length === 0) {
    throw invalid(`${label}match`, match, 'List at least one pattern, or leave it out to match everything')
  }
  const matches =
    match === undefined ? [] : listOf(match).map((text) => generous(parse(`${label}match`, text)))
  const exceptions =
    except === undefined ? [] : listOf(except).map((text) => strict(parse(`${label}except`, text)))
  if (matches.length + exceptions.length === 0) return undefined
  return (method, path, rewritten) =>
    (matches.length === 0 ||
      matches.some((test) => test(method, path) || (rewritten && test(method, rewritten)))) &&
    !exceptions.some((test) => test(method, path))
}

function parse(option: string, text: unknown): Pattern {
  const bad = () =>
    invalid(
      option,
      text,
      "Use a pattern such as '/login', 'POST /v2/qr', '/v2/qr/:id' or '/v2/*', with * only at the end",
    )
  const [, method, path] =
    (typeof text === 'string' && /^\s*(?:([a-z-]+)\s+)?(\*|\/\S*)\s*$/i.exec(text)) || []
  if (!path || /^(all|any)$/i.test(method ?? '')) throw bad()

  const parts = path.split('/').filter(Boolean)
  const ending = parts.at(-1) === '*' ? '/*' : path.endsWith('/') ? '/' : ''
  const segments = (ending === '/*' ? parts.slice(0, -1) : parts).map((part) => {
    if (/^:\w+$/.test(part)) return undefined
    // Another router's syntax would silently match nothing.
    if (/^:|[*?#(){}]/.test(part)) throw bad()
    return decode(part)
  })
  return { method: method?.toUpperCase(), segments, ending }
}

function generous({ method, segments, ending }: Pattern): RouteTest {
  const body = segments.map((text) => `/+${text === undefined ? '[^/]+' : literal(text)}`).join('')
  const shape = new RegExp(`^${body}${ending === '/*' ? body && '(?:/|$)' : '/*$'}`, 'i')
  return (asked, path) =>
    (!method || asked === method || (asked === 'HEAD' && method === 'GET')) &&
    (shape.test(path) || (DOUBTFUL.test(path) && readings(path).some((reading) => shape.test(reading))))
}

function strict({ method, segments, ending }: Pattern): RouteTest {
  // Some frameworks decode a path that is not ASCII, and some do not.
  const exactly = (text: string) => `(?:${literal(text)}|${literal(encodeURI(text))})`
  const body = segments.map((text) => `/${text === undefined ? '[^/]+' : exactly(text)}`).join('')
  const shape = new RegExp(`^${body}${ending === '/*' ? '(?:/|$)' : `${ending}$`}`)
  return (asked, path) => (!method || asked === method) && shape.test(path) && !EVASIVE.test(path)
}

/** A request's path is held against one pattern after another. */
let latest: { path: string; readings: string[] } | undefined

function readings(path: string): string[] {
  if (latest?.path !== path) latest = { path, readings: read(path) }
  return latest.readings
}

/** The path decoded once: as a router reads it, where `%2F` separates nothing, and as a file server does. */
function read(path: string): string[] {
  const decoded = decode(path)
  return [
    decode(path.replace(/%2f/gi, '%252F')),
    DOT_SEGMENT_OR_BACKSLASH.test(decoded) ? resolve(decoded) : decoded,
  ]
}

function resolve(path: string): string {
  const resolved: string[] = []
  for (const segment of path.split(/[/\\]/)) {
    if (segment === '..') resolved.pop()
    else if (segment !== '.' && segment !== '') resolved.push(segment)
  }
  return `/${resolved.join('/')}`
}

/** Leaves malformed escapes as they are. Catching an error for each would let one path cost 30 ms. */
function decode(text: string): string {
  return text.replace(VALID_ESCAPES, decodeURIComponent)
}

function literal(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
}
