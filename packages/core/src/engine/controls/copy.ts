import type { Awaitable } from '../../../../internal/src/awaitable.js'
import {
  type ControlList,
  type ControlResult,
  type ControlStore,
  MOST_CONTROLS,
  type StoredControl,
} from '../../seam/control-store.js'
import { ArrangedList } from './arranged.js'
import { setOrDelete } from './bans.js'
import { type Changes, type Entry, isLive, toEntry, wasRestored } from './entry.js'
import { Reads } from './reads.js'
import { type Repair, repairsFor } from './repairs.js'

/** This process's copy of a store's list. Limiters on one store share it. */
export class Copy {
  /** By name. */
  readonly entries = new Map<string, Entry>()
  readonly arranged = new ArrangedList()
  /** True from the first sign that the store has lost its list, until a whole read finds nothing missing. */
  isLost = false
  /** What the store lacked at the last whole read. The copy has these already. */
  repairs: readonly Repair[] = []
  /** The store's clock less `performance.now()`. */
  offsetMs = 0
  /** `performance.now()` when the latest read began. */
  askedAt = Number.NEGATIVE_INFINITY
  /** The same for the latest read that was answered. The copy has every change from before then. */
  upToDateAt = Number.NEGATIVE_INFINITY

  readonly #store: ControlStore
  readonly #onChange: () => void
  readonly #reads = new Reads()
  /** Undefined if the next read must bring the whole list. */
  #version: string | undefined
  #origin: string | undefined
  #changesSinceWholeRead = 0

  constructor(store: ControlStore, onChange: () => void) {
    this.#store = store
    this.#onChange = onChange
  }

  /** Brings the copy up to date, however late the answer comes. With a store in this process, it makes no promise. */
  read(now: number, wantsAll = false): Awaitable<void> {
    const askedAt = performance.now()
    this.askedAt = askedAt
    const read = () => this.#store.read(wantsAll || this.isLost ? undefined : this.#version, now)
    return this.#reads.run(read, (list, own) => {
      if (list.entries) this.#takeWhole(list, own)
      if (list.changes) this.#takeChanges(list, own)
      this.offsetMs = list.now - performance.now()
      if (list.entries || list.changes) this.#finishChange(own.size === 0 ? list.version : undefined)
      this.upToDateAt = askedAt
    })
  }

  /** Makes this process's own change hold at once, with no need to read the list again. */
  takeOwnChange(result: ControlResult, name: string, control: StoredControl | undefined): void {
    const entry = control && toEntry(control, result.now)
    this.#noticeLoss(result.before, result.origin)
    this.#reads.noteOwnChange(name, entry)
    this.#put(name, entry)
    this.#changesSinceWholeRead++
    this.offsetMs = result.now - performance.now()
    this.#finishChange(result.before === this.#version ? result.after : undefined)
  }

  #takeChanges({ now, changes = [] }: ControlList, own: Changes): void {
    for (const entry of changes.map((change) => toEntry(change, now))) {
      this.isLost ||= wasRestored(entry)
      if (!own.has(entry.name)) this.#put(entry.name, isLive(entry, now) ? entry : undefined)
    }
    this.#changesSinceWholeRead += changes.length
  }

  /** The copy becomes the store's list, then this process's later changes, then whatever the store has lost. */
  #takeWhole({ now, version, origin, entries = [] }: ControlList, own: Changes): void {
    const byText = new Map([...this.entries.values()].map((entry) => [entry.text, entry]))
    const next: Changes = new Map()
    for (const stored of entries) {
      // Only the entries that differ from the copy's are parsed.
      const known = byText.get(stored.text)
      const entry = known?.expiresAt === stored.expiresAt ? known : toEntry(stored, now)
      this.isLost ||= !known && wasRestored(entry)
      next.set(entry.name, entry)
    }
    for (const [name, entry] of own) next.set(name, entry)
    this.#noticeLoss(version, origin)
    const onStoreClock = Math.floor(this.upToDateAt + this.offsetMs)
    this.repairs = this.isLost ? repairsFor(this.entries.values(), next, onStoreClock, now) : []
    this.isLost = this.repairs.length > 0
    for (const [name, entry] of this.repairs) next.set(name, entry)

    for (const name of this.entries.keys()) if (!next.has(name)) this.#put(name, undefined)
    for (const [name, entry] of next) this.#put(name, entry)
    this.#changesSinceWholeRead = 0
  }

  /** A store has lost the copy's entries if it has no list, or has begun another. */
  #noticeLoss(version: string, origin: string | undefined): void {
    this.isLost ||= this.entries.size > 0 && (version === '' || origin !== this.#origin)
    this.#origin = origin
  }

  #put(name: string, entry: Entry | undefined): void {
    if (this.entries.get(name) === entry) return
    setOrDelete(this.entries, name, entry)
    if (entry) this.arranged.add(entry)
    else this.arranged.remove(JSON.parse(name))
  }

  /** Lapsed entries leave the copy only when it is read whole, so a whole read is forced after many changes. */
  #finishChange(version: string | undefined): void {
    this.#version = this.#changesSinceWholeRead <= MOST_CONTROLS ? version : undefined
    this.#onChange()
  }
}
