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
  const tables = new Map<string, MemoryShelf>()
  /** Most calls are for the same quota as the one before. */
  let lastQuota: Quota | undefined
  let lastTable: Shelf | undefined

  function tableOf({ quota }: Bucket): Shelf {
    if (quota !== lastQuota || !lastTable) lastTable = tables.get(quota.id) ?? newTable(quota)
    lastQuota = quota
    return lastTable
  }

  function newTable(quota: Quota): Shelf {
    const budget = maxBytes === undefined ? processBudget : new Budget(maxBytes)
    const table = countsSlots(quota) ? slotTable() : new LogTable(quota, budget)
    tables.set(quota.id, table)
    if (quota.replaces) drop(quota.replaces)
    return table
  }

  /** Its share of the budget is free at once, and not only when it has been collected. */
  function drop(id: string): void {
    tables.get(id)?.clear()
    tables.delete(id)
  }

  return {
    load: (bucket) => tableOf(bucket).load(bucket),
    save: (bucket, tally, call) => tableOf(bucket).save(bucket, tally, call),
    protect: (bucket, tally) => tableOf(bucket).protect?.(bucket, tally),
    clear() {
      for (const id of tables.keys()) drop(id)
      lastTable = undefined
    },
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
