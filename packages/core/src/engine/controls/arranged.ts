import type { Allowance } from '../../rules/caller.js'
import type { StoredControl } from '../../seam/control-store.js'
import { Bans, setOrDelete } from './bans.js'
import type { Control, Target } from './control.js'

/** The list, arranged for a request's questions. Times are on the store's clock. */
export class ArrangedList {
  /** By rule, and then by bucket. A rule with none has no entry. */
  readonly overrides = new Map<string, Map<string, { limit: Allowance; endsAt: number }>>()
  readonly bans = new Bans()

  add({ text, expiresAt }: StoredControl): void {
    const control: Control = JSON.parse(text)
    this.#set(control, { limit: 'limit' in control ? control.limit : 0, endsAt: expiresAt ?? Infinity })
  }

  remove(target: Target): void {
    this.#set(target, undefined)
  }

  /** A kind that a later release has added is passed over. */
  #set(target: Target, value: { limit: Allowance; endsAt: number } | undefined): void {
    if (target.kind === 'ban' || target.kind === 'pool-ban') {
      this.bans.set(target.subject, value?.endsAt)
    } else if (target.kind === 'override') {
      const buckets = this.overrides.get(target.rule) ?? new Map()
      setOrDelete(buckets, target.bucket, value)
      setOrDelete(this.overrides, target.rule, buckets.size > 0 ? buckets : undefined)
    }
  }
}
