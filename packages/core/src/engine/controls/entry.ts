import { detach } from '../../../../internal/src/detach.js'
import { digest } from '../../../../internal/src/digest.js'
import type { StoredControl } from '../../seam/control-store.js'
import { type Control, type Target, targetOf } from './control.js'

/** Left in the list when an entry is lifted, so that no older copy brings the entry back. `subject` is its id. */
export interface Lift {
  kind: 'lifted'
  subject: string
}

/** What the list holds. One that was restored from a copy says when that copy was true. Part of the stored format. */
export type Stored = (Control | Lift) & { copiedAt?: number }

/** An entry of a copy of the list. Times are on the store's clock. */
export interface Entry extends StoredControl {
  /** Its target, as JSON. */
  readonly name: string
  readonly kind: Stored['kind']
  readonly copiedAt: number | undefined
  /** When this process learned of it. */
  readonly seenAt: number
}

/** What to set under each name. Undefined removes the entry. */
export type Changes = Map<string, Entry | undefined>

export function toEntry({ text, expiresAt }: StoredControl, seenAt: number): Entry {
  const stored: Stored = JSON.parse(text)
  const { kind, copiedAt } = stored
  const name = nameOf(kind === 'lifted' ? { kind, subject: stored.subject } : targetOf(stored))
  return { text: detach(text), expiresAt, name, kind, copiedAt, seenAt }
}

export const nameOf = (target: Target | Lift): string => JSON.stringify(target)

/** The store's id for the entry with that name. */
export const idOf = digest

export const isLive = ({ expiresAt }: StoredControl, now: number): boolean =>
  expiresAt === null || expiresAt > now

/** Such an entry is a sign of a loss: whoever restored it may have had an older copy than this process has. */
export const wasRestored = ({ copiedAt }: Entry): boolean => copiedAt !== undefined
