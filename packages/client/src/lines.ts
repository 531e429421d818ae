import { setAlarm } from '../../internal/src/alarm.js'
import { ignore } from '../../internal/src/awaitable.js'
import { type Link, Queue } from '../../internal/src/queue.js'
import type { Credential } from './credential.js'
import { lineKeyOf } from './pacing.js'
import type { Route } from './route.js'
import type { Wait } from './wait.js'

/** Routes that have calls queued and wait for the same thing, so that one look at the first serves for all. */
export interface Line {
  key: string
  credential: Credential
  routes: Queue<Route>
  /** Its place among its origin's lines that are awake. Undefined while it sleeps. */
  place: Link<Line> | undefined
  cancelAlarm(): void
}

/** Keeps each route in its line, and each line awake or asleep. Every step takes constant time. */
export class Lines {
  readonly #onAlarm: (origin: string) => void
  readonly #byKey = new Map<string, Line>()
  readonly #places = new Map<Route, { line: Line; place: Link<Route>; order: number }>()
  readonly #awake = new Map<string, Queue<Line>>()
  readonly #awaitingResponse = new Map<Credential, Set<Line>>()
  #filings = 0

  /** `onAlarm` is called when a line of that origin has slept its time. */
  constructor(onAlarm: (origin: string) => void) {
    this.#onAlarm = onAlarm
  }

  /** The origin's line whose turn it is. */
  next(origin: string): Line | undefined {
    return this.#awake.get(origin)?.first
  }

  /** Puts the route at the back of the line that it now belongs in. */
  file(route: Route, nowMs: number): void {
    const key = lineKeyOf(route, nowMs)
    const line = this.#byKey.get(key) ?? this.#open(key, route.credential)
    const place = line.routes.push(route)
    this.remove(route)
    this.#places.set(route, { line, place, order: ++this.#filings })
  }

  remove(route: Route): void {
    const { line, place } = this.#places.get(route) ?? {}
    if (!line || !place) return
    this.#places.delete(route)
    line.routes.remove(place)
    if (line.routes.first) return
    this.#unlist(line)
    this.#byKey.delete(line.key)
  }

  /** Lets the next line go, unless this one has a route that has waited longer: it is routes that take turns. */
  passTurn(line: Line): void {
    const next = line.place?.behind?.value
    if (next && this.#orderOf(next) < this.#orderOf(line)) this.#wake(line)
  }

  #orderOf({ routes }: Line): number {
    return this.#places.get(routes.first as Route)?.order as number
  }

  /** Puts the line behind its origin's other lines that are awake. */
  #wake(line: Line): void {
    this.#unlist(line)
    const { origin } = line.credential
    const awake = this.#awake.get(origin) ?? new Queue()
    this.#awake.set(origin, awake)
    line.place = awake.push(line)
  }

  wakeAfterResponse(credential: Credential): void {
    for (const line of this.#awaitingResponse.get(credential) ?? []) this.#wake(line)
  }

  sleep(line: Line, { untilMs, awaitsResponse }: Wait): void {
    const { credential } = line
    this.#unlist(line)
    line.cancelAlarm = setAlarm(untilMs, () => {
      this.#wake(line)
      this.#onAlarm(credential.origin)
    })
    if (!awaitsResponse) return
    this.#awaitingResponse.set(credential, (this.#awaitingResponse.get(credential) ?? new Set()).add(line))
  }

  #open(key: string, credential: Credential): Line {
    const line = { key, credential, routes: new Queue<Route>(), place: undefined, cancelAlarm: ignore }
    this.#byKey.set(key, line)
    this.#wake(line)
    return line
  }

  /** Leaves the line neither awake nor asleep. */
  #unlist(line: Line): void {
    const { credential, place } = line
    const awake = this.#awake.get(credential.origin)
    if (place) awake?.remove(place)
    if (!awake?.first) this.#awake.delete(credential.origin)
    line.place = undefined

    line.cancelAlarm()
    line.cancelAlarm = ignore
    const awaiting = this.#awaitingResponse.get(credential)
    if (awaiting?.delete(line) && awaiting.size === 0) this.#awaitingResponse.delete(credential)
  }
}
