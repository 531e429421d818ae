import type { Policy } from '../rules/policy.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Reporter } from '../seam/reporter.js'
import type { Framework } from './framework.js'

/** Returns a function that gives the rules that a request is under. It reads the path only if some rule needs it. */
export function createMatcher<Native>(
  framework: Framework<Native>,
  { rules, preflight }: Policy,
  reporter: Reporter,
) {
  const patterns = rules.flatMap((rule) => rule.patterns)

  function onPath(native: Native, method: string): readonly CompiledRule[] {
    if (patterns.length === 0) return rules
    const path = framework.path(native)
    const rewritten = framework.rewrittenPath?.(native)
    const mount = framework.mount?.(native)
    if (mount) checkMountIsWritten(method, path, mount)
    return rules.filter(({ matches }) => !matches || matches(method, path, rewritten))
  }

  /** A router's own paths leave its mount out, so it is easy to write a pattern that way. */
  function checkMountIsWritten(method: string, path: string, mount: string): void {
    const rest = path.slice(mount.length) || '/'
    if (rest.startsWith(mount)) return
    const stray = patterns.find(({ test }) => test(method, rest) && !test(method, path))
    if (!stray) return
    reporter.warnOnce(
      'mount',
      `${stray.option} '${stray.text}' does not match where this limiter is mounted. A pattern is a full path, so begin it with the path of the mount.`,
    )
  }

  /** For a CORS preflight, the method that it asks about. */
  function preflightMethod(native: Native): string | undefined {
    const header = (name: string) => framework.header(native, name)
    const hasBody = header('transfer-encoding') !== undefined || Number(header('content-length') ?? 0) !== 0
    return header('origin') && !hasBody ? header('access-control-request-method')?.toUpperCase() : undefined
  }

  /** A preflight is limited where it would itself have been, or the request that it asks about. */
  function forPreflight(native: Native, asked: string): readonly CompiledRule[] {
    const isGuarded = ['OPTIONS', asked].some((method) =>
      onPath(native, method).some(({ quota }) => !quota.shadow),
    )
    return isGuarded && preflight ? [preflight] : []
  }

  return (native: Native): readonly CompiledRule[] => {
    const method = framework.method(native)
    const asked = method === 'OPTIONS' && preflightMethod(native)
    const matched = asked ? forPreflight(native, asked) : onPath(native, method)
    return framework.covers ? matched.filter(({ quota }) => framework.covers?.(native, quota.name)) : matched
  }
}
