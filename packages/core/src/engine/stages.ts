// Each of these puts one stage around the next. A stage may refuse a visit before, or watch it after.

import { type Awaitable, andThen, isPending } from '../../../internal/src/awaitable.js'
import type { Charges } from '../charge/charge.js'
import type { Controls } from './controls/controls.js'
import type { RuleValues, Visit } from './visit.js'

/** The rest of a visit's way. It makes a promise only if the store, or a function of the app's, does. */
export type Stage<V extends Visit = Visit, Result = Charges> = (visit: V) => Awaitable<Result>

/** Takes note of a visit's charges, and returns them. */
type Watcher = (visit: Visit, charges: Charges) => Charges

/** A front's way to call its rules' functions. */
export type FindValues<V extends Visit> = (
  visit: V,
  controls: Controls | undefined,
) => Awaitable<readonly RuleValues[]>

export function withValues<V extends Visit, Result>(
  findValues: FindValues<V> | undefined,
  controls: Controls | undefined,
  next: Stage<V, Result>,
): Stage<V, Result> {
  if (!findValues) return next
  function goOn(visit: V, values: readonly RuleValues[]): Awaitable<Result> {
    visit.values = values
    return next(visit)
  }
  return (visit) => {
    const values = findValues(visit, controls)
    return isPending(values) ? andThen(values, goOn.bind(undefined, visit)) : goOn(visit, values)
  }
}

/** Brings the controls up to date first. A visit under a ban goes no further, so none of its functions is called. */
export function unlessBanned<V extends Visit, Result>(
  controls: Controls | undefined,
  next: Stage<V, Result>,
  onBan?: Watcher,
): Stage<V, Result | Charges> {
  if (!controls) return next
  return (visit) =>
    andThen<void, Result | Charges>(controls.refresh(visit.defer), () => {
      const ban = controls.banOn(visit)
      return ban ? (onBan?.(visit, ban) ?? ban) : next(visit)
    })
}

export function watched<V extends Visit>(watch: Watcher | undefined, next: Stage<V>): Stage<V> {
  if (!watch) return next
  return (visit) => {
    const charges = next(visit)
    return isPending(charges) ? charges.then(watch.bind(undefined, visit)) : watch(visit, charges)
  }
}
