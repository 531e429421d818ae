import type { Awaitable } from '../../../internal/src/awaitable.js'
import { Table } from '../memory/table.js'
import type { Worth } from '../memory/worth.js'
import type { Bucket, Defer, Quota } from '../seam/store.js'
import type { Purpose } from './turn.js'
import { UnderWay } from './under-way.js'

/** The most that is sent at once: a few hundred small errands, or a few full windows. Redis serves others in between. */
const BATCH_BYTES = 150_000

/** An errand, as the backlog sees it. */
export interface Owed {
  readonly bucket: Bucket
  /** Errands of one quota with the same key are merged, unless the store may have carried one out already. */
  readonly key?: string
  readonly isInDoubt: boolean
  readonly bytes: number
  readonly worth: Worth
  /** How many errands may be sent to its node now. */
  readonly room: number
  isStale(): boolean
  /** Takes over a later errand with the same key. */
  absorb?(other: this): void
  send(defer: Defer, purpose: Purpose): Awaitable<void>
  onEvict(): void
}

interface Parked {
  readonly errand: Owed
  readonly key: string
  readonly node: string
}

/** All that this process owes a store: the errands that wait for a node that is down or overloaded, and the calls that are out. */
export class Backlog {
  /** Work that ends within the deadline of the store's last answer. */
  readonly underWay = new UnderWay()
  /** Calls that have missed their deadline, and may yet land. */
  readonly late = new UnderWay()
  /** By quota, so that a flood on one rule costs that rule. */
  readonly #tables = new Map<string, Table<Parked>>()
  /** The same errands by node, oldest first. */
  readonly #piles = new Map<string, Set<Parked>>()
  readonly #isDown: (node: string) => boolean
  #catchingUp = 0
  #doubts = 0

  constructor(isDown: (node: string) => boolean) {
    this.#isDown = isDown
  }

  /** Whether nothing is left of any outage. */
  get isClear(): boolean {
    return this.#piles.size === 0 && this.#catchingUp === 0
  }

  /** The nodes that errands wait for. */
  nodes(): string[] {
    for (const table of this.#tables.values()) while (table.dropStale());
    return [...this.#piles.keys()]
  }

  park(errand: Owed, node: string): void {
    const table = this.#tableOf(errand.bucket.quota)
    table.dropStale()
    const key = (!errand.isInDoubt && errand.key) || `${++this.#doubts}`
    let parked = table.get(key)
    if (parked) {
      parked.errand.absorb?.(errand)
    } else {
      parked = { errand, key, node }
      this.#piles.set(node, (this.#piles.get(node) ?? new Set<Parked>()).add(parked))
    }
    table.set(key, parked, parked.errand.bytes, parked.errand.worth)
  }

  /** Forgets the bucket's write-back. */
  forget({ quota, subject }: Bucket): void {
    const parked = this.#tables.get(quota.id)?.get(subject)
    if (parked) this.#remove(parked)
  }

  /** Sends one node's errands, or those of every node that is up. */
  catchUp(node: string | undefined, defer: Defer): Promise<void> {
    return this.underWay.add(this.#send(node === undefined ? this.nodes() : [node], defer))
  }

  /** A batch at a time. It stops if the node goes down, or has no room after one errand has waited its turn. */
  async #send(nodes: readonly string[], defer: Defer): Promise<void> {
    this.#catchingUp++
    for (const node of nodes) {
      do await Promise.all(this.#takeBatch(node).map((errand) => errand.send(defer, 'upkeep')))
      while (this.#roomOn(node) > 0)
    }
    this.#catchingUp--
    if (this.#piles.size === 0) this.#tables.clear()
  }

  #roomOn(node: string): number {
    const [first] = this.#piles.get(node) ?? []
    return first && !this.#isDown(node) ? first.errand.room : 0
  }

  #takeBatch(node: string): Owed[] {
    if (this.#isDown(node)) return []
    const room = this.#roomOn(node)
    const batch: Owed[] = []
    let bytes = 0
    for (const parked of this.#piles.get(node) ?? []) {
      this.#remove(parked)
      if (parked.errand.isStale()) continue
      batch.push(parked.errand)
      bytes += parked.errand.bytes
      if (bytes >= BATCH_BYTES || batch.length >= room) break
    }
    return batch
  }

  #remove(parked: Parked): void {
    this.#tables.get(parked.errand.bucket.quota.id)?.delete(parked.key)
    const pile = this.#piles.get(parked.node)
    if (pile?.delete(parked) && pile.size === 0) this.#piles.delete(parked.node)
  }

  #tableOf(quota: Quota): Table<Parked> {
    const table =
      this.#tables.get(quota.id) ??
      new Table<Parked>({
        isStale: ({ errand }) => errand.isStale(),
        onDrop: (parked, isLive) => {
          this.#remove(parked)
          if (isLive) parked.errand.onEvict()
        },
      })
    this.#tables.set(quota.id, table)
    return table
  }
}
