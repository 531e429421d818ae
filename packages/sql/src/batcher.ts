import { type Call, NotWrittenError } from '../../core/src/for-stores.js'
import { Queue } from '../../internal/src/queue.js'
import { afterIo, LONGEST_TIMER_MS } from '../../internal/src/timers.js'
import type { Database, Row, Statement } from './database.js'
import { createTraces, type Trace } from './traces.js'

/** Many orders for one key are cheap, but they too hold the event loop and the lock. */
const MOST_ORDERS = 512
/** The least that a transaction is waited for. Its calls have been answered without it by then. */
const PATIENCE_MS = 6000
/** The same for one that takes no lock, and may be reading a long list. */
const READING_MS = 10_000

/** One way of using a table: what to lock and read for some keys, and how to work on what was read. */
export interface Access<View> {
  locks(keys: readonly string[]): readonly string[]
  reads(keys: readonly string[]): readonly Statement[]
  /** Orders work on the `view`, synchronously. Afterwards, `writes` gives what they changed, with any trace. */
  open(found: readonly Row[][], now: number): { view: View; writes(trace?: Trace): readonly Statement[] }
}

/**
 * Resolves to the result of `work`, once what it changed is committed. An order that a limiter's `call` brings is
 * traced: if the commit's reply is lost, it rejects with a `ReplyLostError`.
 */
export type Submit = <View, Result>(
  access: Access<View>,
  keys: readonly string[],
  work: (view: View) => Result,
  call?: Call,
) => Promise<Awaited<Result>>

interface Order {
  readonly access: Access<unknown>
  readonly keys: readonly string[]
  readonly isTraced: boolean
  work(view: unknown): unknown
  resolve(result: unknown): void
  reject(error: unknown): void
}

/** Gathers the orders that arrive together into transactions. Those for one key are carried out in order. */
export function createBatcher(database: Database): Submit {
  const keyed = new Queue<Order>()
  /** These go first. Requests may be waiting for a read of the controls, which needs no other order's keys. */
  const keyless = new Queue<Order>()
  /** The keys of each transaction that is under way. */
  const underWay = new Set<Set<string>>()
  let isScheduled = false
  /** It grows to outlast the `storeTimeout` of each limiter. */
  let patienceMs = PATIENCE_MS

  function schedule(): void {
    if (isScheduled || !(keyed.first || keyless.first)) return
    isScheduled = true
    afterIo(() => {
      isScheduled = false
      for (let queue = nextQueue(); queue; queue = nextQueue()) void send(queue)
    })
  }

  /** The queue whose first order can be sent now. */
  function nextQueue(): Queue<Order> | undefined {
    if (underWay.size >= database.connections) return undefined
    if (keyless.first) return keyless
    return keyed.first && keysLeft() > 0 && isFree(keyed.first) ? keyed : undefined
  }

  const keysLeft = () => [...underWay].reduce((left, { size }) => left - size, database.mostKeys)

  function isFree({ keys }: Order): boolean {
    for (const taken of underWay) if (keys.some((key) => taken.has(key))) return false
    return true
  }

  /** The orders at the head of the queue that can share a transaction. */
  function take(queue: Queue<Order>) {
    const { access } = queue.first as Order
    const orders: Order[] = []
    const keys = new Set<string>()
    const mostKeys = keysLeft()
    do {
      const order = queue.first
      if (order?.access !== access || !isFree(order)) break
      queue.shift()
      orders.push(order)
      for (const key of order.keys) keys.add(key)
    } while (orders.length < MOST_ORDERS && keys.size < mostKeys)
    return { access, orders, keys }
  }

  async function send(queue: Queue<Order>): Promise<void> {
    const { access, orders, keys } = take(queue)
    const list = [...keys]
    const locks = access.locks(list)
    const trace =
      database.losesReplies && orders.some(({ isTraced }) => isTraced) ? newTrace(locks) : undefined
    let results: (() => unknown)[] = []
    let isInDoubt = false
    underWay.add(keys)
    try {
      await database.commit({
        locks,
        reads: access.reads(list),
        patienceMs: locks.length > 0 ? patienceMs : Math.max(patienceMs, READING_MS),
        writes(found, now) {
          const { view, writes } = access.open(found, now)
          results = orders.map((order) => carryOut(order, view))
          return writes(trace)
        },
      })
      for (const [i, order] of orders.entries()) answer(order, results[i] as () => unknown)
    } catch (error) {
      isInDoubt = !(error instanceof NotWrittenError)
      for (const [i, order] of orders.entries())
        order.reject(trace && isInDoubt ? trace.lost(error, results[i] as () => unknown) : error)
    }
    if (!isInDoubt) trace?.release()
    underWay.delete(keys)
    schedule()
  }

  const submit: Submit = (access, keys, work, call) =>
    new Promise((resolve, reject) => {
      patienceMs = Math.min(Math.max(patienceMs, 3 * (call?.timeoutMs ?? 0)), LONGEST_TIMER_MS)
      const queue = keys.length > 0 ? keyed : keyless
      queue.push({ access, keys, work, isTraced: call !== undefined, resolve, reject })
      schedule()
    })

  const newTrace = createTraces(database, (locks, read) => {
    const open = ([rows = []]: readonly Row[][], now: number) => ({ view: { rows, now }, writes: () => [] })
    return submit({ locks: () => locks, reads: () => [read], open }, [], (view) => view)
  })

  return submit
}

/** Returns a function that gives the order's result, or throws its error. An order that throws fails alone. */
function carryOut(order: Order, view: unknown): () => unknown {
  try {
    const result = order.work(view)
    return () => result
  } catch (error) {
    return () => {
      throw error
    }
  }
}

function answer(order: Order, result: () => unknown): void {
  try {
    order.resolve(result())
  } catch (error) {
    order.reject(error)
  }
}
