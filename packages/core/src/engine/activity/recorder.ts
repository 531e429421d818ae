import { MOST_WRITERS } from '../../../../internal/src/activity.js'
import { digest } from '../../../../internal/src/digest.js'
import { misplaced } from '../../../../internal/src/invalid.js'
import { onePer } from '../../../../internal/src/one-per.js'
import { currentContext } from '../../../../internal/src/serverless.js'
import { bindingCharge } from '../../charge/binding.js'
import type { Charge, Charges } from '../../charge/charge.js'
import type { DeciderSetup } from '../../charge/decider.js'
import type { CompiledRule } from '../../rules/rule.js'
import type { ActivityRecord, ActivityStore } from '../../seam/activity-store.js'
import type { Clock } from '../../seam/clock.js'
import { causeOf } from '../../shared/link.js'
import { createChore } from '../chore.js'
import type { Visit } from '../visit.js'
import { nameOf, refusedNameOf } from './names.js'
import { HOURS, MINUTES, type Step, stepAt } from './steps.js'
import { type Cause, Summary } from './summary.js'

const WRITE_MS = 5000
/** While the store has not answered a write, no other is piled on it for this long. */
const UNANSWERED_MS = 60_000

/** A step that is not over, and all that this process has counted in it. */
interface OpenStep extends Step {
  readonly summary: Summary
  /** For an hour: the requests in each of its minutes. */
  readonly minutes: Record<string, number> | undefined
}

/** This process as one store knows it: by one id, and with a recorder for each clock that its limiters use. */
interface Process {
  id?: string
  readonly recorders: Map<Clock['read'], Recorder>
  readonly limiters: Set<string>
}

const processOn = onePer((_store: ActivityStore): Process => ({ recorders: new Map(), limiters: new Set() }))

/** One limiter's part in its store's activity. */
export interface Recording {
  readonly store: ActivityStore
  /** The same for limiters with the same quotas, in any process. */
  readonly limiter: string
  record(visit: Visit, charges: Charges): void
}

export function recordingFor(setup: DeciderSetup, rules: readonly CompiledRule[]): Recording {
  const { store, clock } = setup
  if (!store.activity)
    throw misplaced('store', store, 'activity needs a store that keeps it, as all the built-in ones do')
  const { recorders, limiters } = processOn(store.activity)
  const recorder = recorders.get(clock.read) ?? new Recorder(store.activity, setup)
  recorders.set(clock.read, recorder)
  const limiter = digest(JSON.stringify(rules.map(({ quota }) => quota.id).sort()))
  limiters.add(limiter)
  return { store: store.activity, limiter, record: recorder.record.bind(recorder, limiter) }
}

/** Writes all that this process has recorded for the store, and resolves to whether the store took it. */
export async function flushRecorders(store: ActivityStore): Promise<boolean> {
  const recorders = [...processOn(store).recorders.values()]
  return (await Promise.all(recorders.map((recorder) => recorder.flush()))).every(Boolean)
}

/**
 * Counts this process's requests, and writes its record of the current minute and hour again and again. A write
 * replaces the last, so one that failed is safe to repeat.
 */
class Recorder {
  readonly store: ActivityStore
  readonly #setup: DeciderSetup
  #writer = ''
  #revision = 0
  /** The minute, and then the hour. */
  #open: OpenStep[] = []
  /** The requests since the last write. They are added to the open steps then, so a request updates only this. */
  #fresh = new Summary()
  /** By step and writer, the records that the store is not known to have. */
  readonly #unwritten = new Map<string, Omit<ActivityRecord, 'forMs'> & Pick<Step, 'expiresAt'>>()
  /** A store in this process is written only when it is read. */
  readonly #writeSoon: ReturnType<typeof createChore> | undefined
  /** When the latest write was sent, until the store answers it. */
  #askedAt = Number.NEGATIVE_INFINITY
  /** When the latest write began. */
  #flushedAt = Number.NEGATIVE_INFINITY

  constructor(store: ActivityStore, setup: DeciderSetup) {
    this.store = store
    this.#setup = setup
    const write = async () => Math.abs(this.#now() - this.#askedAt) >= UNANSWERED_MS && this.flush()
    if (!setup.store.inProcess) this.#writeSoon = createChore(write, WRITE_MS, setup.clock)
  }

  /** Counts a visit under each rule that it was charged to, or that refused it, and a refused visit once by its cause. */
  record(limiter: string, visit: Visit, charges: Charges): void {
    const { clock } = this.#setup
    const time = clock.now()
    const now = clock.toUnix(time)
    const [minute] = this.#open
    if (!minute || now >= minute.end || now < minute.start) this.#turn(now)

    this.#fresh.requests++
    for (const { rule, cost, decision, isAdmitted } of charges) {
      const { allowed, reason } = decision
      if (allowed && !isAdmitted) continue
      const counts = this.#fresh.of(rule.quota)
      const refused = !allowed && refusedNameOf(rule.by, visit, reason === 'banned')
      if (refused) counts.refusals.add(`${reason} ${refused}`, 1, now)
      // Neither a ban nor an outage is the rule's own doing.
      if (reason === 'banned' || reason === 'unavailable') continue
      counts[allowed ? 'admitted' : 'refused']++
      if (cost > 1) counts.isWeighted = true
      if ((visit.caller?.limits?.[decision.rule] ?? null) !== null) counts.hasOwnLimits = true
      const name = nameOf(rule.by, visit)
      if (name) counts.heaviest.add(name)
      if (name && !allowed) counts.mostRefused.add(name)
    }
    const refusal = charges[0]?.isAdmitted === false && bindingCharge(charges)
    if (refusal) this.#fresh.causes.add(`${limiter} ${causeOfRefusal(refusal)} ${refusal.rule.quota.id}`)
    // A platform that is asked to wait for the write would keep a lone request's function running until then.
    this.#writeSoon?.(time, visit.defer, now - this.#flushedAt >= WRITE_MS && currentContext() !== undefined)
  }

  /** Writes all that is unwritten, and resolves to whether the store took it. It never rejects. */
  async flush(): Promise<boolean> {
    const { clock, reporter } = this.#setup
    try {
      const now = this.#now()
      this.#fold(now)
      const records = [...this.#unwritten.values()].map(({ expiresAt, ...record }) => ({
        ...record,
        forMs: expiresAt - now,
      }))
      this.#askedAt = this.#flushedAt = now
      if (records.length > 0 && !(await this.store.write(records, clock.now())))
        reporter.warnOnce(
          'writers',
          `activity is kept for ${MOST_WRITERS} processes in an hour, and leaves this one out. Make the store once, and not for each request.`,
        )
      for (const { step, writer, revision } of records)
        if (this.#unwritten.get(step + writer)?.revision === revision) this.#unwritten.delete(step + writer)
      return true
    } catch (error) {
      reporter.warnOnce(
        'activity',
        `activity could not be written (${causeOf(error)}). It will be tried again.`,
      )
      return false
    } finally {
      this.#askedAt = Number.NEGATIVE_INFINITY
    }
  }

  #now(): number {
    const { clock } = this.#setup
    return clock.toUnix(clock.now())
  }

  /** Closes the minute, and perhaps the hour. */
  #turn(now: number): void {
    this.#fold(now)
    const [minute] = this.#open
    // A clock that was put back must not have this writer replace its own earlier records.
    if (!minute || now < minute.start) {
      this.#writer = crypto.randomUUID()
      this.#open = []
    }
    this.#open = [MINUTES, HOURS].map((scale, i) => {
      const step = stepAt(scale, now)
      const open = this.#open[i]
      return open?.name === step.name
        ? open
        : { ...step, summary: new Summary(), minutes: scale === HOURS ? {} : undefined }
    })
  }

  /** Adds what is fresh to the open steps, and makes their records anew. */
  #fold(now: number): void {
    const writer = this.#writer
    const self = processOn(this.store)
    const [minute] = this.#open
    for (const { name: step, summary, minutes, expiresAt } of this.#fresh.requests > 0 ? this.#open : []) {
      summary.add(this.#fresh)
      if (minutes && minute) minutes[minute.name] = minute.summary.requests
      self.id ??= writer
      const text = summary.toText({
        process: self.id,
        startedAt: Math.floor(now - performance.now()),
        writtenAt: now,
        limiters: [...self.limiters],
        minutes,
      })
      this.#unwritten.set(step + writer, { step, writer, revision: ++this.#revision, text, expiresAt })
    }
    this.#fresh = new Summary()
    for (const [key, { expiresAt }] of this.#unwritten) if (expiresAt <= now) this.#unwritten.delete(key)
  }
}

function causeOfRefusal({ rule, decision: { reason } }: Charge): Cause {
  if (reason === 'banned' || reason === 'unavailable') return reason
  return rule.quota.id.endsWith(':preflight') ? 'preflight' : 'limit'
}
