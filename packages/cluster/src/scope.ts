import type { Rule } from 'slidegate'
import { digest } from '../../core/src/for-stores.js'
import { recent } from '../../internal/src/recent.js'
import { agreed } from './app-file.js'

/** How many limiters of each kind this worker has made. Those of one kind have equal rules, and are made in one place. */
const made = recent<number>(10_000)
/** The kinds that were first made in this turn. */
const fresh = new Set<string>()

/**
 * A digest that is the same for one limiter in every worker, and differs between limiters. `frame` is the line of
 * the stack trace where the app made it.
 *
 * At start-up, every worker makes its limiters in the same order, so that order tells equal ones apart. The line number
 * is left out then, as a deploy may change it. Once a worker is serving, the order depends on its traffic, and only
 * the line number can tell them apart. Start-up may race with `listen`, so the first worker to reach a line decides.
 */
export function scopeOf(options: { rules?: unknown }, frame: string, isServing: boolean): string {
  const place = frame.replace(process.cwd(), '').trim()
  const labels = ([options.rules ?? options].flat() as Partial<Rule>[]).map(labelOf)
  const hasLine = agreed(place, isServing)
  const kind = digest(`${labels.join('\n')}\n${hasLine ? place : place.replace(/:\d+:\d+/, '')}`)
  const earlier = made.get(kind) ?? 0
  if (earlier === 0) {
    fresh.add(kind)
    queueMicrotask(() => fresh.delete(kind))
  } else if (isServing && !fresh.has(kind)) {
    throw new Error(
      `equal limiters are being made while the app is serving, ${place}, and cannot be matched between workers. Give each its own name`,
    )
  }
  made.set(kind, earlier + 1)
  return digest(kind + earlier)
}

function labelOf(rule: Partial<Rule> | undefined): string {
  return String(rule?.name ?? [rule?.limit, rule?.window, rule?.period, rule?.concurrency, rule?.match])
}
