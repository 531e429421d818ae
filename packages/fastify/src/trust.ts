// Fastify keeps its `trustProxy` private. What it trusts shows in `request.ips`, whose getter can be asked about any chain.

import type { FastifyRequest } from 'fastify'
import type { ProxySetting } from 'slidegate'

/** Longer than any real chain of proxies. The addresses are reserved for documentation. */
const STRANGERS = Array.from({ length: 32 }, (_, i) => `192.0.2.${i}`)
const ALL: ProxySetting = { trust: 'all' }

const trustsAll = new WeakMap<object, boolean>()

export function proxyOf(request: FastifyRequest): ProxySetting | undefined {
  if (!('ips' in request)) return undefined
  if (!trustsAll.has(request.server)) trustsAll.set(request.server, trusts(request, STRANGERS))
  if (trustsAll.get(request.server)) return ALL

  const chain: string[] = []
  return {
    trust(address, hop) {
      chain[hop] = address
      return hop < STRANGERS.length && trusts(request, chain.slice(0, hop + 1))
    },
  }
}

/** Whether every one of these addresses, nearest first, is a trusted proxy. */
function trusts(request: FastifyRequest, chain: readonly string[]): boolean {
  const [remoteAddress, ...further] = chain
  const headers = { 'x-forwarded-for': [...further, STRANGERS[0]].reverse().join() }
  const ips = Reflect.get(request, 'ips', { raw: { socket: { remoteAddress }, headers } })
  return (ips?.length ?? 0) > chain.length
}
