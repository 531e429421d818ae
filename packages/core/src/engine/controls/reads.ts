import { type Awaitable, andThen } from '../../../../internal/src/awaitable.js'
import type { ControlList } from '../../seam/control-store.js'
import type { Changes, Entry } from './entry.js'

/** Keeps a slow read of the list from undoing a later read, or a change that this process made meanwhile. */
export class Reads {
  /** For each read that is still wanted, oldest first: this process's own changes since that read began. */
  #pending: Changes[] = []

  noteOwnChange(name: string, entry: Entry | undefined): void {
    for (const own of this.#pending) own.set(name, entry)
  }

  /** Passes the answer of `read` to `take`, unless a later read has been answered first. */
  run(read: () => Awaitable<ControlList>, take: (list: ControlList, own: Changes) => void): Awaitable<void> {
    const own: Changes = new Map()
    this.#pending.push(own)
    const done = andThen(read(), (list) => {
      if (!this.#pending.includes(own)) return
      this.#pending = this.#pending.slice(this.#pending.indexOf(own) + 1)
      take(list, own)
    })
    done?.catch(() => {
      this.#pending = this.#pending.filter((other) => other !== own)
    })
    return done
  }
}
