import ipaddr from 'ipaddr.js'
import { invalid } from '../../../../internal/src/check.js'
import { isId } from '../../rules/id.js'
import { type Address, type Ip, readRange, widthOf } from '../address.js'
import type { Visit } from '../visit.js'
import type { BanSubject } from './control.js'

/** The one spelling of a CIDR or an address. An IPv6 address stands for its whole prefix. */
export function spellRange(written: unknown, ipv6Prefix: number): string {
  const range = readRange(written, ipv6Prefix)
  if (!range) throw invalid('subject.ip', written, "Pass an address or a CIDR, such as '203.0.113.0/24'")
  const { address, bits } = range
  if (bits === undefined) return address.group
  if (bits === widthOf(address.ip)) return address.text
  const family = address.ip.kind() === 'ipv4' ? ipaddr.IPv4 : ipaddr.IPv6
  return `${family.networkAddressFromCIDR(`${address.text}/${bits}`)}/${bits}`
}

type Visitor = Pick<Visit, 'address'> & Partial<Pick<Visit, 'caller' | 'isPool'>>

/** Whether a ban on the subject would reach the visit. */
export function covers(subject: BanSubject, visit: Visitor): boolean {
  const bans = new Bans()
  bans.set(subject, 1)
  return bans.endFor(visit) > 0
}

/** When each ban ends. A look-up costs one step for each length of prefix in use. */
export class Bans {
  readonly #callers = new Map<string, number>()
  readonly #pools = new Map<string, number>()
  readonly #single = new Map<string, number>()
  readonly #prefixes = { ipv4: [] as Prefixes[], ipv6: [] as Prefixes[] }

  /** An `ip` is from `spellRange`. With no end, the ban is removed. */
  set({ ip, pool, caller }: BanSubject, endsAt: number | undefined): void {
    if (pool !== undefined) setOrDelete(this.#pools, pool, endsAt)
    else if (caller !== undefined) setOrDelete(this.#callers, caller, endsAt)
    else if (!ip.includes('/')) setOrDelete(this.#single, ip, endsAt)
    else this.#setRange(ip, endsAt)
  }

  /** The end of the longest ban on any part of the visit, or 0. */
  endFor({ address, caller, isPool }: Visitor): number {
    const own = caller && !isPool && this.#callers.size > 0 ? this.#callers.get(`${caller.id}`) : 0
    const pool = this.#pools.size > 0 && isId(caller?.pool) ? this.#pools.get(`${caller.pool}`) : 0
    return Math.max(own ?? 0, pool ?? 0, address ? this.#endAt(address) : 0)
  }

  #setRange(range: string, endsAt: number | undefined): void {
    const [ip, bits] = ipaddr.parseCIDR(range)
    const all = this.#prefixes[ip.kind()]
    const prefixes = all.find((other) => other.bits === bits) ?? { bits, ends: new Map() }
    setOrDelete(prefixes.ends, prefixOf(ip, bits), endsAt)
    this.#prefixes[ip.kind()] = [...new Set([...all, prefixes])].filter(({ ends }) => ends.size > 0)
  }

  /** The address is parsed only if a CIDR is banned. */
  #endAt(address: Address): number {
    const { text, group } = address
    let endsAt = this.#single.get(group) ?? 0
    if (text !== group) endsAt = Math.max(endsAt, this.#single.get(text) ?? 0)
    for (const { bits, ends } of text.includes(':') ? this.#prefixes.ipv6 : this.#prefixes.ipv4)
      endsAt = Math.max(endsAt, ends.get(prefixOf(address.ip, bits)) ?? 0)
    return endsAt
  }
}

interface Prefixes {
  bits: number
  ends: Map<number | string, number>
}

/** The first `bits` of an address, as a key. */
function prefixOf(ip: Ip, bits: number): number | string {
  if (bits === 0) return 0
  if ('octets' in ip) return ip.octets.reduce((sum, octet) => (sum << 8) | octet) >> (32 - bits)
  let prefix = ''
  for (let i = 0; 16 * i < bits; i++)
    prefix += String.fromCharCode((ip.parts[i] as number) >> Math.max(0, 16 * (i + 1) - bits))
  return prefix
}

export function setOrDelete<Key, Value>(map: Map<Key, Value>, key: Key, value: Value | undefined): void {
  if (value === undefined) map.delete(key)
  else map.set(key, value)
}
