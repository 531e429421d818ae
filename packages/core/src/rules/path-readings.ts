/** No pattern has this many segments, so a reading needs no more. */
export const DEEPEST = 64

/** A longer path is read once, and not scanned again by every pattern. */
const LONGEST_PLAIN = 256

/** What some framework or file server reads differently from how it is written. */
const DOUBTFUL = /\\|\/\.|%(?:2[ef]|5c)/i

const [PERCENT, DOT, SLASH, BACKSLASH] = [0x25, 0x2e, 0x2f, 0x5c]

/** A request's path is held against one pattern after another. */
let latest: { path: string; readings: string[] } | undefined

/** Whether `shape` fits the path as a router reads it, or as a file server does. */
export function fitsAnyReading(shape: RegExp, path: string): boolean {
  if (path.length <= LONGEST_PLAIN) {
    if (shape.test(path)) return true
    if (!DOUBTFUL.test(path)) return false
  }
  if (latest?.path !== path) latest = { path, readings: readingsOf(path) }
  for (const reading of latest.readings) if (shape.test(reading)) return true
  return false
}

function readingsOf(path: string): string[] {
  const routed = asRouted(path)
  const resolved = DOUBTFUL.test(path) ? asResolved(path) : routed
  return resolved === routed ? [routed] : [routed, resolved]
}

/** Only slashes separate, and a run of them is one. */
function asRouted(path: string): string {
  let reading = ''
  let depth = 0
  for (const [segment] of path.matchAll(/[^/]+/g)) {
    reading += `/${segment}`
    if (++depth === DEEPEST) break
  }
  return reading || '/'
}

/**
 * Backslashes and escaped slashes separate too, and dot segments are resolved. It is one pass that cuts out
 * only the segments that it keeps, so that no choice of characters makes a path much dearer than another.
 */
function asResolved(path: string): string {
  const starts: number[] = []
  const ends: number[] = []
  let depth = 0
  let start = 0
  let dots = 0
  for (let at = 0; at <= path.length; at++) {
    const end = at
    let code = at < path.length ? path.charCodeAt(at) : SLASH
    if (code === PERCENT && at + 2 < path.length) {
      code = escapedAt(path, at)
      if (code !== PERCENT) at += 2
    }
    if (code !== SLASH && code !== BACKSLASH) {
      // Any other character makes the segment a name, as a third dot would.
      dots += code === DOT ? 1 : 3
      continue
    }
    if (dots === 2 && depth > 0) depth--
    if (dots > 2 && depth++ < DEEPEST) {
      starts[depth - 1] = start
      ends[depth - 1] = end
    }
    start = at + 1
    dots = 0
  }
  const kept = starts.slice(0, depth).map((from, i) => path.slice(from, ends[i]))
  return `/${kept.join('/')}`
}

/** The dot, slash or backslash that is escaped at this place. For anything else, the percent sign itself. */
function escapedAt(path: string, at: number): number {
  const high = path[at + 1]
  const low = path[at + 2]
  if (high === '5') return low === 'c' || low === 'C' ? BACKSLASH : PERCENT
  if (high !== '2') return PERCENT
  return low === 'f' || low === 'F' ? SLASH : low === 'e' || low === 'E' ? DOT : PERCENT
}
