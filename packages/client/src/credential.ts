import type { Attempt } from './attempt.js'
import type { Dialects } from './dialects.js'
import type { Limit } from './limit.js'
import { type Registered, Registry } from './registry.js'
import type { RequestHeaders } from './request-headers.js'
import { type Route, shapeOf } from './route.js'
import { credentialOf } from './secrets.js'
import type { ServerClock } from './server-clock.js'
import { NO_WAIT, type Wait } from './wait.js'

/** What is known of one credential at one origin. Its calls are taken to share their quota. */
export interface Credential extends Registered {
  id: number
  origin: string
  /** Made at the first response, so that a credential whose calls are only queued stays small. */
  clock: ServerClock | undefined
  /** The most recently shown comes first. */
  limits: Limit[]
  /** In the order of sending. */
  inFlight: Attempt[]
  /** How many of those have lent out their places while they wait for the limiter. */
  lending: number
  /** The last number given to a sending, an ending or a limit. */
  counter: number
  /** How many routes have shown no limit since the last refusal. */
  freeRoutes: number
  /** What a refusal asked of all its routes. */
  pause: Wait
  /** The last route that was refused for longer than `maxWait`, by no limit that the headers show. */
  barredRoute: Route | undefined
}

const MAX_IDLE_CREDENTIALS = 1000
const MAX_IDLE_ROUTES = 10_000

/** The credentials that one client knows, and their routes. */
export class Credentials {
  readonly #resources: RegExp[]
  readonly #known = new Registry<Credential>(MAX_IDLE_CREDENTIALS)
  readonly #routes = new Registry<Route>(MAX_IDLE_ROUTES)
  #count = 0

  constructor({ resources }: Dialects) {
    this.#resources = resources
  }

  /** The route of a call. It and its credential are remembered at least until `release`. */
  holdRoute(url: URL, method: string, headers: RequestHeaders): Route {
    const { origin } = url
    // A queued call keeps both keys. Joined text takes less room than the pieces that `+` would keep.
    const key = [origin, credentialOf(headers)].join('')
    const credential = this.#known.hold(key, () => createCredential(++this.#count, key, origin))
    const { path, resource } = shapeOf(method, url, this.#resources)
    const routeKey = [credential.id, method, path, resource].join(' ')
    return this.#routes.hold(routeKey, () => ({
      key: routeKey,
      holders: 0,
      method,
      path,
      resource,
      credential,
      limits: undefined,
      pause: NO_WAIT,
      isComparable: false,
    }))
  }

  release(route: Route): void {
    this.#routes.release(route)
    this.#known.release(route.credential)
  }
}

function createCredential(id: number, key: string, origin: string): Credential {
  return {
    id,
    key,
    holders: 0,
    origin,
    clock: undefined,
    limits: [],
    inFlight: [],
    lending: 0,
    counter: 0,
    freeRoutes: 0,
    pause: NO_WAIT,
    barredRoute: undefined,
  }
}
