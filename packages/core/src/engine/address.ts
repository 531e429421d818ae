import ipaddr from 'ipaddr.js'
import { listOf } from '../../../internal/src/check.js'
import { detach } from '../../../internal/src/detach.js'
import { invalid } from '../../../internal/src/invalid.js'
import { recent } from '../../../internal/src/recent.js'
import { ADDRESSES_BYTES } from '../memory/budget.js'

export type Ip = ipaddr.IPv4 | ipaddr.IPv6

/** What calls with no address are counted under. No address is spelt so. */
export const UNKNOWN = 'unknown'

/** The default of the option `ipv6Prefix`. */
export const IPV6_PREFIX = 56

export interface Address {
  readonly ip: Ip
  /** The one spelling of the address. */
  readonly text: string
  /** What it is counted under: itself, or for IPv6 its prefix or the IPv4 host behind it. */
  readonly group: string
}

/** IPv6 ranges that only wrap an IPv4 address: mapped, and translated by NAT64. */
const WRAPPERS = ['::ffff:0:0/96', '64:ff9b::/96'].map((range) => ipaddr.IPv6.parseCIDR(range))

/** ipaddr.js alone would also take `1234` and `0x7f.1`. */
function parseIp(text: string): Ip | undefined {
  if (ipaddr.IPv4.isValidFourPartDecimal(text)) return ipaddr.IPv4.parse(text)
  if (!ipaddr.IPv6.isValid(text)) return undefined
  const ip = ipaddr.IPv6.parse(text)
  return WRAPPERS.some((range) => ip.match(range)) ? ipaddr.fromByteArray(ip.toByteArray().slice(12)) : ip
}

/** The heap that a parsed address takes, with the longest text. */
const ADDRESS_BYTES = 800

/** Parsing costs more than the rest of a decision, and the same clients come back. All middlewares share this. */
const parsed = recent<Address>(Math.floor(ADDRESSES_BYTES / ADDRESS_BYTES))

/** An IPv4 address in its one spelling, perhaps as a dual-stack socket reports it. Nearly every address is so. */
const PLAIN_IPV4 =
  /^ ?(?:::ffff:)?((?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))$/

/** It is parsed only if a range has to be tested. */
class PlainAddress implements Address {
  readonly text: string
  readonly group: string

  constructor(text: string) {
    this.text = this.group = text
  }

  get ip(): Ip {
    return cached(this.text, 0)?.ip as Ip
  }
}

export function readAddress(written: string, ipv6Prefix: number): Address | undefined {
  const plain = PLAIN_IPV4.exec(written)?.[1]
  return plain ? new PlainAddress(plain) : cached(written, ipv6Prefix)
}

function cached(written: string, ipv6Prefix: number): Address | undefined {
  // The prefix matters only to IPv6.
  const key = written.includes(':') ? `${ipv6Prefix} ${written}` : written
  const known = parsed.get(key)
  if (known) return known
  const address = parseAddress(written, ipv6Prefix)
  if (address) parsed.set(detach(key), address)
  return address
}

/** Reads an address as proxies write it: perhaps with spaces, brackets, a zone or a port. */
function parseAddress(written: string, ipv6Prefix: number): Address | undefined {
  if (written.length > 128) return undefined
  const bare = written
    .trim()
    .replace(/^\[(.*)\](?::\d+)?$/, '$1')
    .replace(/(\.\d+):\d+$/, '$1')
    .replace(/^(.*:.*)%.+$/, '$1')
  const ip = parseIp(bare)
  if (!ip) return undefined
  const text = ip.toString()
  return { ip, text, group: ip.kind() === 'ipv4' ? text : groupOf(ip as ipaddr.IPv6, ipv6Prefix) }
}

const LOCAL_NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b:1::/48')
const TEREDO = ipaddr.IPv6.parseCIDR('2001::/32')
const SIX_TO_FOUR = ipaddr.IPv6.parseCIDR('2002::/16')

/** In ranges that carry IPv4 hosts, a prefix would hold many clients, or one client many prefixes. */
function groupOf(ip: ipaddr.IPv6, prefix: number): string {
  const bytes = ip.toByteArray()
  // Each network chooses where in this range the IPv4 address goes, but a client has only one address in it.
  if (ip.match(LOCAL_NAT64)) return ip.toString()
  if (ip.match(TEREDO))
    return bytes
      .slice(12)
      .map((byte) => byte ^ 0xff)
      .join('.')
  if (ip.match(SIX_TO_FOUR)) return bytes.slice(2, 6).join('.')
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/${prefix}`)}/${prefix}`
}

export const widthOf = (ip: Ip): number => (ip.kind() === 'ipv4' ? 32 : 128)

/** Reads a CIDR, or a lone address, which has no `bits`. Undefined if the text is neither. */
export function readRange(
  written: unknown,
  ipv6Prefix: number,
): { address: Address; bits?: number } | undefined {
  const [, host = '', length] =
    (typeof written === 'string' && /^([^/\s]+)(?:\s*\/\s*(\d+))?$/.exec(written.trim())) || []
  const address = parseAddress(host, ipv6Prefix)
  if (!address || length === undefined) return address && { address }
  const width = widthOf(address.ip)
  // An IPv4 range may be written inside IPv6, as in ::ffff:10.0.0.0/104.
  const bits = Number(length) - (width === 32 && /:.*:/.test(host) ? 96 : 0)
  return bits >= 0 && bits <= width ? { address, bits } : undefined
}

/** As in Express's `trust proxy`. */
const NAMED_RANGES = new Map<unknown, string[]>([
  ['loopback', ['127.0.0.0/8', '::1']],
  ['linklocal', ['169.254.0.0/16', 'fe80::/10']],
  ['uniquelocal', ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']],
])

/** Addresses, CIDRs and named ranges, in a list or separated by commas. */
function readRanges(option: string, list: string | readonly string[]) {
  const entries = listOf(list)
    .flatMap((entry) => (typeof entry === 'string' ? entry.trim().split(/\s*,\s*/) : entry))
    .flatMap((entry) => NAMED_RANGES.get(entry) ?? entry)
  return entries.map((entry) => {
    const range = readRange(entry, 128)
    if (range) return range
    throw invalid(
      option,
      entry,
      "Use addresses and CIDRs, such as ['203.0.113.7', '10.0.0.0/8'], or 'loopback', 'linklocal' or 'uniquelocal'",
    )
  })
}

/** Returns a test of whether the list has all of an address or a CIDR. */
export function compileCover(
  option: string,
  list: string | readonly string[],
): (written: unknown) => boolean {
  const ranges = readRanges(option, list)
  return (written) => {
    const { address: { ip } = {}, bits: own = 128 } = readRange(written, 128) ?? {}
    return ranges.some(
      ({ address, bits = widthOf(address.ip) }) =>
        ip?.kind() === address.ip.kind() && bits <= own && ip.match(address.ip, bits),
    )
  }
}

/**
 * A test for addresses, CIDRs and named ranges, in a list or separated by commas. Given the bits of a prefix too,
 * it tests whether any address under that prefix is listed.
 */
export function compileRanges(
  option: string,
  list: string | readonly string[],
): (address: Address, prefix?: number) => boolean {
  const ranges = readRanges(option, list)
  return ({ ip }, prefix = 128) =>
    ranges.some(
      ({ address, bits }) =>
        ip.kind() === address.ip.kind() && ip.match(address.ip, Math.min(prefix, bits ?? widthOf(ip))),
    )
}
