import type { Charge } from '../charge/charge.js'
import type { DeciderSetup } from '../charge/decider.js'
import { Table } from '../memory/table.js'
import { SPARE } from '../memory/worth.js'
import { stockLifeMs } from '../rules/quota.js'
import type { Bucket, Quota } from '../seam/store.js'
import type { Stock } from './stock.js'

const DEMAND_BYTES = 400

/** What this process has lately spent of one bucket, counted over spans of a stock's life, and its stock if it has one. */
export class Demand {
  stock: Stock | undefined
  restocking = false
  #countedUntil = 0
  #spent = 0
  #spentBefore = 0

  /** About what the next span will need. */
  get expected(): number {
    return Math.max(this.#spent, this.#spentBefore)
  }

  isStale(now: number): boolean {
    return now > this.#countedUntil + 1000
  }

  note({ rule: { quota }, cost }: Charge, now: number): void {
    if (now >= this.#countedUntil) {
      this.#spentBefore = now < this.#countedUntil + stockLifeMs(quota) ? this.#spent : 0
      this.#spent = 0
      this.#countedUntil = now + stockLifeMs(quota)
    }
    this.#spent += cost
  }
}

/** The demand for each bucket in recent use, within the memory budget. */
export function createDemands({ clock, defer }: DeciderSetup) {
  const tables = new Map<string, Table<Demand>>()

  function newTable({ id }: Quota): Table<Demand> {
    const table = new Table<Demand>({
      isStale: (demand) => demand.isStale(clock.now()),
      onDrop: ({ stock }) => void stock?.close(defer),
    })
    tables.set(id, table)
    return table
  }

  return {
    of({ quota, subject }: Bucket): Demand {
      const table = tables.get(quota.id) ?? newTable(quota)
      const known = table.get(subject)
      if (known) return known
      while (table.dropStale());
      const demand = new Demand()
      table.set(subject, demand, DEMAND_BYTES, SPARE)
      return demand
    },
  }
}
