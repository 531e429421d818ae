import type { FindValues } from '../engine/stages.js'
import type { Visit } from '../engine/visit.js'
import type { CompiledRule } from '../rules/rule.js'

/** What the operator's methods need of the middleware or of `createLimiter`. */
export interface Front<Who> {
  /** Reads a subject that comes with no request. */
  visitOf(who: Who | undefined, rules: readonly CompiledRule[]): Visit
  /** For such a visit under one rule. */
  readonly findValues?: FindValues<Visit>
  /** The rule that CORS preflights are charged to. */
  readonly preflight?: CompiledRule | undefined
  /** Whether a visit can have a caller. */
  readonly identifies: boolean
  /** Whether `exemptIps` has all of an address or a CIDR. */
  exempts?(range: unknown): boolean
  readonly exemptIps?: string | readonly string[] | undefined
  /** The addresses in `trustProxy`. */
  readonly proxies?: string | readonly string[] | undefined
}
