import { misplaced } from '../../../internal/src/invalid.js'
import { RequestView } from '../rules/request.js'

/** What a framework, or the platform under it, has been told about proxies. */
export interface ProxySetting {
  /**
   * A number of hops; a test of each hop's address, nearest first; `'all'`, which is taken as one
   * hop; or `'platform'` if `peer` is already the client, whatever the forwarding headers say.
   */
  trust: number | 'all' | 'platform' | ((address: string, hop: number) => boolean)
  /**
   * The header that lists the hops, in lower case.
   * @default 'x-forwarded-for'
   */
  header?: string
}

/** How to read one framework's requests. `Native` is its request or context. */
export interface Framework<Native> {
  method(native: Native): string
  /** The full path, mount included, as the framework parsed it. */
  path(native: Native): string
  /** The part of `path` under which the middleware is mounted. With it, a pattern that leaves that part out is warned of. */
  mount?(native: Native): string | undefined
  /** The path that routers will see, where earlier middleware may have rewritten it. `match` covers both. */
  rewrittenPath?(native: Native): string | undefined
  /**
   * Whether the request's route is under the rule of that name, where rules are declared on routes.
   * `gate.check` asks before it first awaits anything.
   * @default true
   */
  covers?(native: Native, rule: string): boolean
  /** `name` is in lower case. */
  header(native: Native, name: string): string | undefined
  /** The address at the other end of the connection. */
  peer(native: Native): string | undefined
  proxy(native: Native): ProxySetting | undefined
  /**
   * Where the limiter may keep notes on a request.
   * @default the request itself
   */
  stateOf?(native: Native): object | undefined
  /** Whether the client has hung up, or has been answered already. */
  hasLeft(native: Native): boolean
  /**
   * Keeps the runtime alive for work that may outlive the response.
   * @default the `waitUntil` of Vercel or Netlify, there
   */
  defer?(native: Native, work: Promise<unknown>): void
}

/** For methods that are given a request. Anything else, such as the response, would pass for one from nobody. */
export function checkRequest<Native>(what: string, framework: Framework<Native>, native: Native): void {
  try {
    if (typeof framework.method(native) === 'string' && !(native instanceof RequestView)) return
  } catch {}
  const remedy = "Pass the framework's own request or context, such as Express's req, Koa's ctx or Hono's c"
  throw misplaced(what, native, remedy)
}
