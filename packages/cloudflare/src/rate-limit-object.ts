import { type ControlStore, controlsOver, createLedger, type Ledger, type Verdict } from 'slidegate'
import { ActivityTable } from './activity-table.js'
import { SqlControlTable } from './control-table.js'
import { once } from './once.js'
import type { ObjectState } from './platform.js'
import {
  type ActivityCommand,
  type Command,
  type ControlCommand,
  type Errand,
  REMEMBERED_MS,
  type Repeat,
  toReply,
} from './protocol.js'
import { TallyTable } from './tally-table.js'

/**
 * The Durable Object behind `durableObjectStore`. Export it from the Worker's main module, and list it
 * under `new_sqlite_classes` in the wrangler config.
 */
export class RateLimitObject {
  /** Only a type. It lets Cloudflare's `DurableObjectNamespace<RateLimitObject>` accept this class. */
  declare readonly __DURABLE_OBJECT_BRAND: never
  readonly #storage: ObjectState['storage']
  #table: TallyTable | undefined
  #activity: ActivityTable | undefined
  #controls: ControlStore | undefined

  constructor(state: ObjectState) {
    this.#storage = state.storage
  }

  async fetch(request: Request): Promise<Response> {
    const command = (await request.json()) as Command | Errand | Repeat | ControlCommand | ActivityCommand
    if (command.name === 'readControls' || command.name === 'changeControl')
      return new Response(toReply([this.#control(command)]))
    if (command.name === 'readActivity')
      return new Response(toReply([this.#openActivity().read(command.steps, Date.now())]))
    if (command.name !== 'writeActivity')
      return new Response(toReply(await this.#count(command.name === 'repeat' ? command.errand : command)))
    const results = [this.#openActivity().write(command.records, Date.now())]
    await this.#setAlarm(this.#openActivity().expiresAt())
    return new Response(toReply(results))
  }

  async alarm(): Promise<void> {
    // An object has one of the two at most.
    for (const table of [this.#open(), this.#openActivity()]) {
      table.dropExpired(Date.now())
      const expiresAt = table.expiresAt()
      if (expiresAt !== undefined) return this.#storage.setAlarm(expiresAt)
    }
    this.#table = this.#activity = undefined
    await this.#storage.deleteAll()
  }

  async #count(command: Command | Errand): Promise<unknown[]> {
    const work = () => carryOut(command, createLedger(this.#open()))
    const mustKeep = (results: unknown[]) => 'id' in command && !isRefusal(command, results)
    const results = 'id' in command ? await once(this.#storage, command.id, work, mustKeep) : work()
    const expiresAt = this.#open().expiresAt()
    // Errands' ids go with the last tally, or by themselves if there is none.
    await this.#setAlarm(expiresAt ?? (mustKeep(results) ? Date.now() + REMEMBERED_MS : undefined))
    return results
  }

  /** The object with the list has no tallies, and so never an alarm. */
  #control(command: ControlCommand): unknown {
    this.#controls ??= controlsOver(new SqlControlTable(this.#storage.sql))
    return command.name === 'readControls'
      ? this.#controls.read(command.knownVersion, Date.now())
      : this.#controls.change(command.change, Date.now())
  }

  #open(): TallyTable {
    this.#table ??= new TallyTable(this.#storage.sql)
    return this.#table
  }

  #openActivity(): ActivityTable {
    this.#activity ??= new ActivityTable(this.#storage.sql)
    return this.#activity
  }

  /** Each setting is a write, so an alarm that is too early is left to ring and set the next. */
  async #setAlarm(expiresAt: number | undefined): Promise<void> {
    if (expiresAt === undefined) return
    const alarmAt = await this.#storage.getAlarm()
    if (alarmAt === null || alarmAt > expiresAt) await this.#storage.setAlarm(expiresAt)
  }
}

/** A refusal charges nothing, so its id is not kept, and a flood of refusals stores nothing. */
function isRefusal(command: Command, results: unknown[]): boolean {
  if (command.name !== 'decide') return false
  return command.buckets.some(({ quota }, i) => (results[i] as Verdict).refusal && !quota.shadow)
}

/** Synchronous, and so atomic: no other call runs meanwhile, and its writes are committed together. */
function carryOut(command: Command, ledger: Ledger): unknown[] {
  const call = { now: Date.now(), defer() {}, onEvict() {} }
  if (command.name === 'decide') return ledger.decide(command.buckets, command.mode, call)
  if (command.name === 'add') return ledger.add(command.bucket, command.addition, call)
  if (command.name === 'reset') return [ledger.reset(command.bucket, call)]
  ledger[command.name](command.bucket, command.receipt, call)
  return []
}
