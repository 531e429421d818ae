import type { Decision, Framework, ProxySetting } from 'slidegate'
import { asEnv, type Env, hasLeft, peerOf, proxyOf } from '../../internal/src/platform.js'
import { asExtendable, currentContext, type Extendable } from '../../internal/src/serverless.js'
import { onWorkers } from '../../internal/src/timers.js'
import { envOfEvent, eventOf, type HostEvent, sentPathOf } from './events.js'
import { nextPathOf } from './next.js'
import { pagePathOf, routePathOf, type SvelteKitEvent } from './sveltekit.js'

/** A request on its way through one wrapped handler. A `Request` has no place for these, as a context has. */
export interface Exchange {
  /** The handler's further arguments. */
  readonly rest: readonly unknown[]
  readonly env: Env | undefined
  /** Once it has been looked up. */
  peer: string | undefined
  /** The wrapped handlers that it is inside, outermost first. Empty once it has been answered. */
  readonly inside: object[]
  decision: Decision | undefined
}

const EXCHANGE = Symbol('slidegate exchange')
type Marked = Request & { [EXCHANGE]?: Exchange }

export const exchangeOf = (request: Marked): Exchange | undefined => request[EXCHANGE]

/** Nested handlers share an exchange. A test may send one `Request` many times, and each is a new exchange. */
export function enter(request: Marked, rest: readonly unknown[], handler: object): Exchange {
  const outer = request[EXCHANGE]
  if (outer && outer.inside.length > 0 && !outer.inside.includes(handler)) {
    outer.inside.push(handler)
    return outer
  }
  const env = envOf(eventOf(request) ?? rest[0])
  request[EXCHANGE] = { rest, env, peer: undefined, inside: [handler], decision: undefined }
  return request[EXCHANGE]
}

/** Ends one `enter`. */
export function leave(exchange: Exchange): void {
  exchange.inside.pop()
}

/** Netlify passes its context by itself. */
function envOf(argument: unknown): Env | undefined {
  const env = asEnv(argument)
  if (typeof (env as Env['context'])?.ip === 'string') return { context: env as Env['context'] }
  return envOfEvent(env as HostEvent | undefined) ?? env
}

/** What can keep the process running after the response, if anything. */
export function contextOf(exchange: Exchange | undefined): Extendable | undefined {
  return asExtendable(exchange?.rest.findLast(asExtendable)) ?? currentContext()
}

/** With no peer there is no proxy to doubt, and the one warning to give is that there is no address. */
const NO_PEER: ProxySetting = { trust: 'platform' }

/** A URL whose path needs no parsing. Some servers pass on dot segments and backslashes as they were sent. */
const PLAIN_URL = /^https?:\/\/[\w.:-]+\/[\w/-]*$/

function pathOf({ url }: Request): string {
  const query = url.indexOf('?')
  const bare = query < 0 ? url : url.slice(0, query)
  return PLAIN_URL.test(bare) ? bare.slice(bare.indexOf('/', 'https://'.length)) : new URL(url).pathname
}

function peer(request: Request): string | undefined {
  const exchange = exchangeOf(request)
  // `usage` may be given a request that no wrapped handler has seen.
  if (!exchange) return peerOf(request, undefined)
  exchange.peer ??= peerOf(request, exchange.env)
  return exchange.peer
}

const secondArgument = (request: Request) =>
  exchangeOf(request)?.rest[0] as (HostEvent & SvelteKitEvent) | undefined

export const web: Framework<Request> = {
  method: (request) => request.method,
  path(request) {
    const event = secondArgument(request)
    return pagePathOf(event) ?? sentPathOf(event) ?? pathOf(request)
  },
  rewrittenPath: (request) => nextPathOf(request) ?? routePathOf(secondArgument(request)),
  header: (request, name) => request.headers.get(name) ?? undefined,
  peer,
  proxy: (request) => proxyOf(exchangeOf(request)?.env) ?? (peer(request) ? undefined : NO_PEER),
  hasLeft: (request) => hasLeft(request, exchangeOf(request)?.env),
  ...(onWorkers && { defer: (request, work) => contextOf(exchangeOf(request))?.waitUntil(work) }),
}
