import { stripVTControlCharacters } from 'node:util'
import { isRecord } from '../../../internal/src/check.js'

export const FORMATS =
  'common and combined (nginx, Apache, morgan, Traefik), JSON lines from pino-http and Caddy, and AWS ALB'

/** A request, as far as a log tells of it. */
export interface Entry {
  /** Unix ms: when it began, or failing that, when it was logged. */
  time: number
  /** NaN if the log has none. */
  durationMs: number
  method: string
  path: string
  status: number
  /** The address that the logging server saw. */
  peer: string
  /** By lower-case name. */
  headers: Record<string, string>
}

/** Undefined for a line that is no HTTP request in any known format. */
export function parseLine(written: string): Entry | undefined {
  // Container tools colour their logs.
  const line = written.includes('\x1b') ? stripVTControlCharacters(written) : written
  const entry = line[0] === '{' ? fromJson(line) : (fromCommon(line) ?? fromAlb(line))
  // Also false for NaN.
  return entry && entry.time >= 0 && entry.time < YEAR_3000 ? entry : undefined
}

const YEAR_3000 = Date.UTC(3000, 0)

const QUOTED = String.raw`"([^"\\]*(?:\\.[^"\\]*)*)"`
const REQUEST = String.raw`"([A-Z][A-Z-]*) (\S+)(?: HTTP/[\d.]+)?"`

/** From the time on: request, status, size, referrer, agent, and then nginx's forwarded field or Traefik's four. */
const COMMON = new RegExp(
  String.raw` \[(\d\d?/[A-Za-z]{3}/\d{4}:\d\d:\d\d:\d\d(?:\.\d{1,9})? [+-]\d\d:?\d\d|\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d))\] +` +
    String.raw`${REQUEST} (\d{3}|-)(?: \S+ ${QUOTED} ${QUOTED}(?: ${QUOTED}| \d+ "[^"]*" "[^"]*" (\d+)ms)?)?`,
)

function fromCommon(line: string): Entry | undefined {
  const match = COMMON.exec(line)
  if (!match) return undefined
  const { 1: stamp = '', 2: method = '', 3: target = '', 4: status } = match
  const { 5: referrer, 6: agent, 7: forwarded, 8: durationMs } = match
  const headers: Entry['headers'] = {}
  if (referrer && referrer !== '-') headers.referer = referrer
  if (agent && agent !== '-') headers['user-agent'] = agent
  // Other layouts have a host name or a time in this place.
  if (forwarded && /(?:\.\d+\.\d+\.\d+|:[\da-f]*:[\da-f\]]*)(?::\d+)?$/i.test(forwarded.slice(-64)))
    headers['x-forwarded-for'] = forwarded
  return {
    time: timeOf(stamp),
    durationMs: Number(durationMs),
    method,
    path: pathOf(target.includes('\\') ? unescaped(target) : target),
    status: Number(status) || 0,
    peer: peerOf(line.slice(0, match.index)),
    headers,
  }
}

/** From `address identity user`. A virtual host or a container's name may come first, and a user may have spaces. */
function peerOf(start: string): string {
  const end = start.indexOf(' - ')
  return end < 0 ? (start.split(' ').at(-3) ?? '') : start.slice(start.lastIndexOf(' ', end - 1) + 1, end)
}

/** Nearby lines mostly have the same few times. */
const times = new Map<string, number>()

function timeOf(stamp: string): number {
  let time = times.get(stamp)
  if (time === undefined) {
    if (times.size === 100) times.clear()
    // `10/Oct/2000:13:55:36 -0700` needs only a space after the year.
    time = Date.parse(stamp.replace(/(\/\d{4}):/, '$1 '))
    times.set(stamp, time)
  }
  return time
}

/** nginx writes a quote as `\x22`, and Apache as `\"`. Both write other bytes as `\xNN`. */
function unescaped(target: string): string {
  return target.replace(/\\(?:x([\da-f]{2})|(.))/gi, (_, hex, character) => {
    if (!hex) return character
    const byte = Number.parseInt(hex, 16)
    return byte > 32 && byte < 127 ? String.fromCharCode(byte) : `%${hex}`
  })
}

/** As a framework parses it: no origin, query or fragment. */
function pathOf(target: string): string {
  const local = target[0] === '/' ? target : target.replace(/^[a-z]+:\/\/[^/?#]*\/?/i, '/')
  const end = local.search(/[?#]/)
  return end < 0 ? local : local.slice(0, end)
}

/** Fields 2 (the end), 4, 6 to 9, 13 and 14, and in all but the oldest logs 22 (the start). */
const ALB = new RegExp(
  String.raw`^\w+ (\d{4}-\S+Z) \S+ (\S+):\d+ \S+ (\S+) (\S+) (\S+) (\d{3}|-) \S+ \S+ \S+ ${REQUEST}` +
    String.raw`(?: ${QUOTED}(?: \S+ \S+ \S+ "[^"]*" "[^"]*" "[^"]*" \S+ (\d{4}-\S+Z))?)?`,
)

function fromAlb(line: string): Entry | undefined {
  const match = ALB.exec(line)
  if (!match) return undefined
  const [, ended = '', peer = '', , , , status, method = '', target = '', agent, began] = match
  // A stage that was never reached has -1.
  const stagesMs = match
    .slice(3, 6)
    .reduce((sum, seconds) => sum + Math.max(0, Number(seconds) * 1000 || 0), 0)
  const end = Date.parse(ended)
  const time = began ? Date.parse(began) : end - stagesMs
  const headers: Entry['headers'] = agent && agent !== '-' ? { 'user-agent': agent } : {}
  return {
    time,
    durationMs: end - time,
    method,
    path: pathOf(target),
    status: Number(status) || 0,
    peer,
    headers,
  }
}

function fromJson(line: string): Entry | undefined {
  // Spares a cut line the cost of an exception.
  if (!line.endsWith('}')) return undefined
  let log: Record<string, unknown>
  try {
    log = JSON.parse(line)
  } catch {
    return undefined
  }
  // An app's own lines carry `req` too, but only the one for the response has its time.
  if (isRecord(log.req) && typeof log.responseTime === 'number') {
    const { method, url, remoteAddress, headers } = log.req
    const status = Object(log.res).statusCode
    return jsonEntry(unixMs(log.time), log.responseTime, method, url, status, remoteAddress, headers)
  }
  // Caddy's error log tells of the same requests again.
  if (isRecord(log.request) && 'status' in log && !String(log.logger).startsWith('http.log.error')) {
    const { method, uri, client_ip, remote_ip, remote_addr, headers } = log.request
    const durationMs = typeof log.duration === 'number' ? log.duration * 1000 : Number.NaN
    const peer = client_ip ?? remote_ip ?? remote_addr
    return jsonEntry(unixMs(log.ts), durationMs, method, uri, log.status, peer, headers)
  }
  return undefined
}

/** Both loggers can be set to write a date, or a number in seconds, milliseconds or nanoseconds. */
function unixMs(time: unknown): number {
  if (typeof time !== 'number') return Date.parse(String(time))
  return time < 1e11 ? time * 1000 : time < 1e15 ? time : time / 1e6
}

function jsonEntry(
  end: number,
  durationMs: number,
  method: unknown,
  target: unknown,
  status: unknown,
  peer: unknown,
  logged: unknown,
): Entry | undefined {
  if (typeof method !== 'string' || typeof target !== 'string') return undefined
  const headers: Entry['headers'] = {}
  for (const [name, value] of isRecord(logged) ? Object.entries(logged) : []) {
    const text = [value]
      .flat()
      .filter((part) => typeof part === 'string')
      .join(', ')
    // A redacted key would make one caller of everybody.
    if (text && !/^\[?redacted\]?$/i.test(text)) headers[name.toLowerCase()] = text
  }
  return {
    time: end - (durationMs || 0),
    durationMs,
    method,
    path: pathOf(target),
    status: typeof status === 'number' ? status : 0,
    peer: typeof peer === 'string' ? peer : '',
    headers,
  }
}
