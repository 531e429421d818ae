import { setTimeout as sleep } from 'node:timers/promises'
import type { Explanation, Subject } from 'slidegate'
import { NOT_SEEN } from '../wording.js'
import type { Operator } from './operator.js'

/** A change must not wait long for what only serves its remarks. */
const GLANCE_MS = 1000

/** What `explain` says of the subject, if it does so quickly. A range, for one, cannot be explained. */
export function glanceAt(operator: Operator, subject: Subject): Promise<Explanation | undefined> {
  return Promise.race([operator.explain(subject).catch(() => undefined), sleep(GLANCE_MS, undefined)])
}

export const unseenRemark = (before: Explanation | undefined): string | undefined =>
  before && !before.seen ? `${NOT_SEEN} subject, so check its spelling.` : undefined
