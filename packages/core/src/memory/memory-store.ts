import { checkCap } from '../../../internal/src/cap.js'
import { checkKeys } from '../../../internal/src/check.js'
import { countsSlots } from '../../../internal/src/counting.js'
import type { Bucket, Quota, Store } from '../seam/store.js'
import { createLedger, type Shelf } from '../window/ledger.js'
import { Slots } from '../window/slots.js'
import type { Tally } from '../window/tally.js'
import { memoryActivity } from './activity-table.js'
import { Budget, processBudget } from './budget.js'
import { controlsOver, MemoryControlTable } from './control-table.js'
import { LogTable } from './log-table.js'

export interface MemoryStoreOptions {
  /**
   * The most heap that each rule's keys may take. None of it is allocated in advance. At the cap,
   * expired keys go first and exhausted keys last.
   * @default a share of the process's memory budget: a quarter of the heap, and 512 MiB at most
   */
  maxBytes?: number | undefined
}

/** Counts in this process. It answers synchronously and sets no timers. */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  checkKeys('the options of memoryStore', options, ['maxBytes'])
  const shelf = memoryShelf(checkCap('maxBytes', options.maxBytes))
  return {
    ...createLedger(shelf),
    controls: controlsOver(new MemoryControlTable()),
    activity: memoryActivity(),
    clear: shelf.clear,
    inProcess: true,
  }
}

type MemoryShelf = Shelf & { clear(): void }

/** With no `maxBytes`, its tables share the process's budget. */
export function memoryShelf(maxBytes: number | undefined): MemoryShelf {
  /** By id, each with the latest of its quotas. */
  const tables = new Map<string, { quota: Quota; table: MemoryShelf }>()
  /** Most calls are for the same quota as the one before. */
  let lastQuota: Quota | undefined
  let lastTable: Shelf | undefined

  function tableOf({ quota }: Bucket): Shelf {
    if (quota === lastQuota && lastTable) return lastTable
    const known = tables.get(quota.id)
    const isLatest = known && (quota.forgetsThrough ?? 0) <= (known.quota.forgetsThrough ?? 0)
    lastQuota = quota
    lastTable = isLatest ? known.table : takeUp(quota, known?.table)
    return lastTable
  }

  /** Makes the quota's table if it has none, and drops the tables of its rule's past periods. */
  function takeUp(quota: Quota, table = newTable(quota)): Shelf {
    const { name, forgetsThrough } = quota
    if (forgetsThrough !== undefined)
      drop((other) => other.name === name && other.endsAt !== undefined && other.endsAt <= forgetsThrough)
    tables.set(quota.id, { quota, table })
    return table
  }

  function newTable(quota: Quota): MemoryShelf {
    const budget = maxBytes === undefined ? processBudget : new Budget(maxBytes)
    return countsSlots(quota) ? slotTable() : new LogTable(quota, budget)
  }

  /** A table's share of the budget is free at once, and not only when it has been collected. */
  function drop(isDone: (quota: Quota) => boolean): void {
    for (const [id, { quota, table }] of tables) {
      if (!isDone(quota)) continue
      table.clear()
      tables.delete(id)
    }
    lastTable = undefined
  }

  return {
    load: (bucket) => tableOf(bucket).load(bucket),
    save: (bucket, tally, call) => tableOf(bucket).save(bucket, tally, call),
    protect: (bucket, tally) => tableOf(bucket).protect?.(bucket, tally),
    clear: () => drop(() => true),
  }
}

/** It needs no cap: a subject is here only while it has a request in flight. */
function slotTable(): MemoryShelf {
  const subjects = new Map<string, Tally>()
  return {
    load: ({ subject }) => subjects.get(subject) ?? new Slots(Number.POSITIVE_INFINITY),
    save({ subject }, slots, { now }) {
      if (slots.expiresAt > now) subjects.set(subject, slots)
      else subjects.delete(subject)
    },
    clear: () => subjects.clear(),
  }
}
