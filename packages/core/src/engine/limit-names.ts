import { recent } from '../../../internal/src/recent.js'
import type { Reporter } from '../seam/reporter.js'
import type { Quota } from '../seam/store.js'

/** Middlewares often share one `identify`, so a caller's `limits` may name another one's rule. */
const namesInProcess = recent<true>(10_000)

/** Returns a check of a caller's `limits`, which warns once if it names a rule that nobody has. */
export function watchLimitNames(rules: readonly { quota: Quota }[], reporter: Reporter) {
  const names = new Set(rules.map(({ quota }) => quota.name))
  for (const name of names) namesInProcess.set(name, true)

  return (limits: object): void => {
    for (const name in limits) {
      if (names.has(name) || namesInProcess.peek(name)) continue
      reporter.warnOnce(
        'limits',
        `a caller's limits name ${JSON.stringify(name)}, which is no rule, so that limit is ignored. The rules are '${[...names].join("', '")}'.`,
      )
    }
  }
}
