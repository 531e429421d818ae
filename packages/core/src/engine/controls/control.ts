import type { Allowance } from '../../rules/caller.js'

/** Whose limit is overridden: the parts of the subject that its rule counts by. */
export interface OverrideSubject {
  ip?: string
  /** An id, or for a pool's override that was set through a caller, the two. */
  caller?: string | { id: string; pool: string }
  pool?: string
  /** A digest of the key, which is not kept. */
  key?: string
}

/** An address or a CIDR, a caller's id, or a pool's. */
export type BanSubject =
  | { ip: string; caller?: undefined; pool?: undefined }
  | { caller: string; ip?: undefined; pool?: undefined }
  | { pool: string; ip?: undefined; caller?: undefined }

/** A pool's ban is a kind of its own, so that a release which knows of none passes over it. */
interface BanTarget {
  kind: 'ban' | 'pool-ban'
  subject: BanSubject
}

export interface OverrideTarget {
  kind: 'override'
  rule: string
  /** The bucket's subject, or its digest under a rule with a `by` function. */
  bucket: string
}

export interface LimitTarget {
  kind: 'limit'
  rule: string
  /** Null for the rule's own limit. */
  plan: string | null
}

/** What an entry is about. Two with the same target are one entry. */
export type Target = BanTarget | OverrideTarget | LimitTarget

/** For an addition that ends with the period in which it was made. Unix ms on the limiter's clock, as the store's may differ. */
export interface OwnPeriod {
  madeAt: number
  end: number
}

/** An override that adds to a limit is a kind of its own for the same reason, but has an override's target. */
interface AddingOverride extends Omit<OverrideTarget, 'kind'> {
  kind: 'addition'
  subject: OverrideSubject
  add: number
  period?: OwnPeriod | undefined
}

export type OverrideControl =
  (OverrideTarget & { subject: OverrideSubject; limit: Allowance }) | AddingOverride

/** An entry of the list. Stores keep this as JSON, so a change here is a change of their format. */
export type Control = (BanTarget | OverrideControl | (LimitTarget & { limit: Allowance })) & {
  note: string | null
}

export const isOverride = <Any extends Control>(control: Any): control is Any & OverrideControl =>
  control.kind === 'override' || control.kind === 'addition'

export function targetOf(control: Control): Target {
  if (isOverride(control)) return { kind: 'override', rule: control.rule, bucket: control.bucket }
  if (control.kind === 'limit') return { kind: 'limit', rule: control.rule, plan: control.plan }
  return { kind: control.kind, subject: control.subject }
}
