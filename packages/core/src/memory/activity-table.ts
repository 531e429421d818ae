import { MOST_WRITERS } from '../../../internal/src/activity.js'
import type { ActivityRecord, ActivityStore } from '../seam/activity-store.js'

export function memoryActivity(): ActivityStore {
  const steps = new Map<string, { expiresAt: number; records: Map<string, ActivityRecord> }>()

  /** Only the writer's own steps, as another writer may go by another clock. */
  function dropLapsed(writer: string, now: number): void {
    for (const [step, { expiresAt, records }] of steps)
      if (expiresAt <= now && records.has(writer)) steps.delete(step)
  }

  function textsOf(step: string, now: number): string[] {
    const kept = steps.get(step)
    return kept && kept.expiresAt > now ? Array.from(kept.records.values(), ({ text }) => text) : []
  }

  function put(record: ActivityRecord, now: number): boolean {
    const records = steps.get(record.step)?.records ?? new Map<string, ActivityRecord>()
    const earlier = records.get(record.writer)
    if (!earlier && records.size >= MOST_WRITERS) return false
    if (!earlier || earlier.revision < record.revision) records.set(record.writer, record)
    steps.set(record.step, { expiresAt: now + record.forMs, records })
    return true
  }

  return {
    write(records, now) {
      if (records[0]) dropLapsed(records[0].writer, now)
      return records.filter((record) => !put(record, now)).length === 0
    },
    read: (wanted, now) => wanted.map((step) => textsOf(step, now)),
  }
}
