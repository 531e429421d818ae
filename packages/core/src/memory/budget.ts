// One allowance of heap for all of a process's tables, however many rules and stores it has.

/** With the 8 MiB of parsed addresses, this is half of what a Worker may use. */
const BUDGET_BYTES = 56 * 2 ** 20
/** Room is made this much at a time, so that the tables are seldom weighed. */
const STEP_BYTES = 256 * 2 ** 10
/** Roughly, an empty table. */
const TABLE_BYTES = 4000

export interface Table {
  readonly bytes: number
  /** Drops what it can best spare: at least one entry, if it has any. */
  dropOne(): void
}

/** Held weakly, so that a limiter that is thrown away gives up its share. */
const tables = new Set<{ deref(): Table | undefined }>()
/** Never less than the tables weigh. It follows their growth, and is corrected when it reaches the budget. */
let mostBytes = 0

export function joinBudget(table: Table): void {
  // Workers with a compatibility date before May 2025 have no WeakRef.
  tables.add(globalThis.WeakRef ? new WeakRef(table) : { deref: () => table })
  reserve(TABLE_BYTES)
}

/** To be called before a table grows. The largest table gives way, so a flood on one rule costs only that rule. */
export function reserve(bytes: number): void {
  if (mostBytes + bytes > BUDGET_BYTES) makeRoom()
  mostBytes += bytes
}

function makeRoom(): void {
  const live: Table[] = []
  for (const ref of tables) {
    const table = ref.deref()
    if (table) live.push(table)
    else tables.delete(ref)
  }
  mostBytes = live.reduce((sum, { bytes }) => sum + bytes, 0)

  while (mostBytes > BUDGET_BYTES - STEP_BYTES) {
    const largest = live.reduce((a, b) => (b.bytes > a.bytes ? b : a))
    const before = largest.bytes
    // A tenth at most, so that many tables of one size shrink together.
    const goal = Math.max(before - STEP_BYTES, 0.9 * before)
    while (largest.bytes > goal) largest.dropOne()
    mostBytes -= before - largest.bytes
  }
}
