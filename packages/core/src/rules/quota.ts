import { countsSlots } from '../../../internal/src/counting.js'
import { digest } from '../../../internal/src/digest.js'
import type { Quota } from '../seam/store.js'

/** What a subject is. Subjects of different kinds never share a bucket. */
export type Kind = 'ip' | 'caller' | 'pool' | 'key' | 'all' | 'preflight'

const MARK = '\0'
const LONGEST_SUBJECT = 128

/** How long a process may spend the units that it has prefetched. */
export function stockLifeMs({ windowMs }: Quota): number {
  return Math.min(1000, Math.floor(windowMs / 20))
}

/** A prefetched unit has to count for a whole window after it is spent, so the store keeps it a stock's life longer. */
export function prefetched(quota: Quota): Quota {
  return { ...quota, id: `${quota.id}-prefetch`, windowMs: quota.windowMs + stockLifeMs(quota) }
}

export function createQuota(by: readonly Kind[], fields: Omit<Quota, 'id'>, period?: string): Quota {
  const { name, windowMs, shadow } = fields
  const id = `${name}:${countsSlots(fields) ? 'slots' : (period ?? windowMs)}:${by.join('+')}${shadow ? '-shadow' : ''}`
  return { ...fields, id }
}

/**
 * A bucket's subject for `text`, under a rule that counts `by`. Usually that is the text itself. Text of another
 * kind, such as an address in place of a caller, gets a mark in front, so the two never share a bucket.
 */
export function spell(by: Kind, kind: Kind, text: string): string {
  if (text.length > LONGEST_SUBJECT) return `${MARK}${kind}#${digest(text)}`
  return kind === by && text[0] !== MARK ? text : `${MARK}${kind}:${text}`
}
