import { invalid } from '../../../internal/src/check.js'
import { DEEPEST } from './path-readings.js'

/** A part of a path between slashes: `text` alone, or `text`, a parameter and `suffix`. */
export interface Segment {
  text: string
  suffix?: string
  optional?: boolean
}

export interface Pattern {
  method: string | undefined
  segments: Segment[]
  /** What follows them: nothing, a slash, anything at all, a slash and anything, or a slash and something. */
  ending: '' | '/' | '*' | '/*' | '/+'
}

/** Those that Node's HTTP parser accepts. */
const METHODS =
  /^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|QUERY|CONNECT|TRACE|ACL|(UN|RE)?BIND|CHECKOUT|COPY|(UN)?(LINK|LOCK|SUBSCRIBE)|(M-)?SEARCH|MERGE|MK(ACTIVITY|CALENDAR|COL)|MOVE|NOTIFY|PROP(FIND|PATCH)|PURGE|REPORT|SOURCE)$/

const WILDCARDS: readonly [RegExp, Pattern['ending']][] = [
  [/^(\*\*?|\[\[\.{3}\w+\]\])$/, '*'],
  [/^\{\*\w+\}$/, '/*'],
  [/^(\*\w+|\[\.{3}\w+\])$/, '/+'],
]

const PARAMETER = /(?<!\\):[a-z_]\w*|^:\w+$|^\*$|\{[a-z_][\w-]*\}|\[[a-z_]\w*\]|<[a-z_][\w-]*>/i
const OPTIONAL_PARAMETER = /^(:\w+\?|\{:\w+\})$/
const ESCAPED = /\\([^\w\s])/g
/** Syntax of other routers, lists and regular expressions. As text, it would match nothing, in silence. */
const RESERVED = /[*?#(){}[\]<>,|+^\\]|\$$/

/** Reads a pattern in the syntax of any common router, and throws where its meaning is in doubt. */
export function parsePattern(option: string, written: unknown, exempts: boolean): Pattern {
  const bad = (remedy: string) => invalid(option, written, remedy)
  const text = typeof written === 'string' ? written : ''
  if (/(?<!\\)[,|]/.test(text)) throw bad("Pass several patterns as a list, such as ['/login', '/signup']")
  const [, verb, path] = /^\s*(?:([a-z-]+)\s+)?(\*\*?|\{?\/\S*)\s*$/i.exec(text) ?? []
  if (!path) throw bad("Use a pattern such as '/login', 'POST /v2/qr', '/v2/qr/:id' or '/v2/*'")
  const method = verb?.toUpperCase()
  if (method && !METHODS.test(method))
    throw bad(`${method} is no HTTP method. Use one such as POST, or none to cover them all`)

  // Express 5 puts the slash inside the braces of an optional part.
  const parts = path
    .replace(/\{\/(:\w+)\}/g, '/$1?')
    .replace(/\{\/\*\w+\}$/, '/*')
    .split('/')
    .filter(Boolean)
  if (parts.length >= DEEPEST) throw bad(`Use fewer than ${DEEPEST} segments`)
  const wildcard = WILDCARDS.find(([shape]) => shape.test(parts.at(-1) ?? ''))?.[1]

  function toSegment(part: string): Segment {
    if (OPTIONAL_PARAMETER.test(part)) return { text: '', suffix: '', optional: true }
    const [before = '', after, ...more] = part.split(PARAMETER)
    // Routers disagree on where the name in `:user-id` ends.
    if (more.length > 0 || /:\w+-/.test(part.replace(ESCAPED, '')))
      throw bad("Use one parameter in a segment, named with letters, digits and _, such as '/files/:name'")
    const segment =
      after === undefined ? { text: toText(before) } : { text: toText(before), suffix: toText(after) }
    if (exempts && after !== undefined && /\w:/.test(part))
      throw bad("Write each exempt path out, or put a backslash before a colon that is only text: '\\\\:'")
    return segment
  }

  function toText(part: string): string {
    if (RESERVED.test(part.replace(ESCAPED, '_'))) {
      throw bad(
        "A pattern is no regular expression, and has no query. Use ':id' or '*' for one whole segment, and '/*' at the end for the rest. Put a backslash before a sign that is only text",
      )
    }
    return decode(part.replace(ESCAPED, '$1'))
  }

  const segments = (wildcard ? parts.slice(0, -1) : parts).map(toSegment)
  return { method, segments, ending: wildcard ?? (path.endsWith('/') ? '/' : '') }
}

/** A malformed escape is only text. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
