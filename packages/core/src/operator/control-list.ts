import { type Awaitable, ignore, isPending } from '../../../internal/src/awaitable.js'
import { withDeadline } from '../../../internal/src/deadline.js'
import type { DeciderSetup } from '../charge/decider.js'
import type { Control, Target } from '../engine/controls/control.js'
import type { Controls } from '../engine/controls/controls.js'
import { idOf, type Lift, nameOf } from '../engine/controls/entry.js'
import { MOST_CONTROLS } from '../seam/control-store.js'
import type { Listed } from './shown-controls.js'
import { OPERATOR_TIMEOUT_MS, operatorCall } from './store-call.js'

/** How long a lift stays on record. Until then, a process with an older copy cannot restore what was lifted. */
const LIFT_KEPT_MS = 7 * 24 * 3_600_000

export type ControlList = ReturnType<typeof createControlList>

/** Changes and lists the controls in the store itself. This process's copy follows at once. */
export function createControlList({ store, keeper, storeNow, isInForce }: Controls, setup: DeciderSetup) {
  const { clock, timeoutMs } = setup
  const { inProcess } = setup.store
  const { copy } = keeper

  function ask<T>(command: () => Awaitable<T>, consequence: string): Awaitable<T> {
    return inProcess ? command() : operatorCall(command, timeoutMs, consequence)
  }

  /** Sets the entry with that name, or removes it. Resolves to whether there was one. */
  async function write(name: string, stored?: Control | Lift, forMs?: number): Promise<boolean | 'full'> {
    const text = stored && JSON.stringify(stored)
    const keepsLonger = !(stored && 'rule' in stored)
    const change = { id: idOf(name), version: crypto.randomUUID(), text, forMs, keepsLonger }
    const asked = ask(() => store.change(change, clock.now()), 'the change may not have been made')
    const result = isPending(asked) ? await asked : asked
    const expiresAt = forMs === undefined ? null : result.now + forMs
    if (result.found !== 'full')
      copy.takeOwnChange(result, name, text ? (result.kept ?? { text, expiresAt }) : undefined)
    return result.found
  }

  async function readAll(): Promise<void> {
    await ask(() => copy.read(clock.now(), true), 'the list cannot be read')
    // The copy has the lost entries already, so a repair that is slow or fails changes no answer.
    if (copy.isLost) await withDeadline(keeper.repair(setup), OPERATOR_TIMEOUT_MS).catch(ignore)
  }

  /** If the list is full, records of lifts are removed to make room. */
  async function set(name: string, control: Control, forMs: number | undefined): Promise<boolean> {
    for (;;) {
      const found = await write(name, control, forMs)
      if (found !== 'full') return found
      await ask(() => copy.read(clock.now()), 'the change was not made')
      const lifts = [...copy.entries.values()].filter(({ kind }) => kind === 'lifted')
      if (lifts.length === 0)
        throw new Error(
          `slidegate: the list has its ${MOST_CONTROLS} bans and overrides. Lift some. One range can take the place of many addresses.`,
        )
      await Promise.all(lifts.slice(0, 100).map((lift) => write(lift.name)))
    }
  }

  async function lift(name: string): Promise<boolean> {
    const record: Lift = { kind: 'lifted', subject: idOf(name) }
    const found = await write(name)
    // A full store may refuse the record. The entry is gone all the same, and returns only if the list is lost.
    if (!inProcess) await write(nameOf(record), record, LIFT_KEPT_MS).catch(ignore)
    return found === true
  }

  /** The entries of this process's copy that are in force, the soonest to lapse first. */
  function inCopy(isWanted: (kind: string) => boolean): Listed[] {
    const now = storeNow()
    const aheadMs = inProcess ? clock.toUnix(now) - now : 0
    const listed = [...copy.entries.values()].flatMap(({ kind, text, expiresAt }) => {
      const control = isWanted(kind) && JSON.parse(text)
      if (!control || !isInForce({ endsAt: expiresAt ?? Infinity, period: control.period })) return []
      return { ...control, expiresAt: control.period?.end ?? (expiresAt && expiresAt + aheadMs) }
    })
    return listed.sort((a, b) => (a.expiresAt ?? Number.MAX_VALUE) - (b.expiresAt ?? Number.MAX_VALUE))
  }

  return {
    /** Sets the entry for `target`, or with no `control` removes it. A longer ban stays. Resolves to whether there was one. */
    async change(target: Target, control?: Control, forMs?: number): Promise<boolean> {
      const found = await (control ? set(nameOf(target), control, forMs) : lift(nameOf(target)))
      // The change has been made, so a failure to restore the rest is no error.
      if (copy.isLost) await readAll().catch(ignore)
      return found
    },

    /** From the store itself. */
    async entries(): Promise<Listed[]> {
      await readAll()
      return inCopy((kind) => kind !== 'lifted')
    },

    inCopy,
  }
}
