import { type Awaitable, ignore, isPending, run, type Steps } from '../../../internal/src/awaitable.js'
import { NO_LIMIT } from '../../../internal/src/counting.js'
import { detach } from '../../../internal/src/detach.js'
import { onePer } from '../../../internal/src/one-per.js'
import { recent } from '../../../internal/src/recent.js'
import type { Charge } from '../charge/charge.js'
import type { Decider } from '../charge/decider.js'
import type { Decision } from '../charge/decision.js'
import { Table } from '../memory/table.js'
import { worthOf } from '../memory/worth.js'
import type { CompiledRule } from '../rules/rule.js'
import { type Defer, keyOf } from '../seam/store.js'
import { UnderWay } from '../shared/under-way.js'
import { createChore } from './chore.js'
import type { Sender } from './events.js'
import { markerOf, oldMarkerOf, wasRaisedByOldRelease } from './markers.js'
import type { Setup } from './setup.js'

/** The cap on a rule's buckets whose markers are known. Beyond it, the store is asked. */
const REMEMBERED = 10_000
/** The members of a pool may have different limits, and take turns. */
const LIMITS_REMEMBERED = 4
const RECHECK_MS = 1000
const CHECKS_AT_ONCE = 200
/** The heap that a bucket takes while it awaits a check. */
const UNCHECKED_BYTES = 600

/** What this process knows of one bucket's markers, under one limit and since one reset. */
interface Taken {
  readonly quotaId: string
  readonly limit: number
  readonly generation: number
  /** For each of the rule's shares: until when its marker is known to be taken. */
  readonly until: number[]
}

export type Thresholds = ReturnType<typeof createThresholds>

/** Raises `'threshold'` for the rules that have `warnAt`: once over all processes, as the store gives out each marker once. */
export function createThresholds(decider: Decider, { clock, reporter, defer: ownDefer }: Setup) {
  /** By subject, the latest first. */
  const takenUnder = onePer((_rule: CompiledRule) => recent<Taken[]>(REMEMBERED))
  /** The buckets that an outage has kept from being checked. If memory is short, the emptiest give way. */
  const unchecked = new Table<[Charge, Sender]>({ isStale: () => false })
  const underWay = new UnderWay()
  const recheckSoon = createChore(() => underWay.add(recheck()), RECHECK_MS, clock)

  function takenOf({ rule, quota, subject, limit, verdict: { generation } }: Charge): Taken {
    const known = takenUnder(rule).get(subject) ?? []
    for (const each of known)
      if (each.limit === limit && each.generation === generation && each.quotaId === quota.id) return each
    const taken = {
      quotaId: quota.id,
      limit,
      generation,
      until: rule.warnAt.map(() => Number.NEGATIVE_INFINITY),
    }
    takenUnder(rule).set(detach(subject), [taken, ...known].slice(0, LIMITS_REMEMBERED))
    return taken
  }

  /** The first share from `index` on that the bucket has reached, and whose marker may be free. `added` is new in it. */
  function nextDue(charge: Charge, added: number, index: number): number | undefined {
    const { rule, limit, decision } = charge
    for (let i = index; i < rule.warnAt.length; i++) {
      const share = rule.warnAt[i] as number
      if (!reaches(decision.used, limit, share)) break
      // A bucket that has only now passed the share may have been emptied, and its markers with it.
      const hadReached = reaches(decision.used - added, limit, share)
      if (!hadReached || clock.now() >= (takenOf(charge).until[i] as number)) return i
    }
    return undefined
  }

  /** Raises each share that the bucket has reached, unless some process has. */
  function* raise(charge: Charge, sender: Sender, added: number, defer: Defer, givesWay = true): Steps<void> {
    const decision: Decision = { ...charge.decision }
    if (decision.degraded) return checkLater(charge, sender)
    for (let i = nextDue(charge, added, 0); i !== undefined; i = nextDue(charge, added, i + 1)) {
      const share = charge.rule.warnAt[i] as number
      const marker = markerOf(charge, share)
      const { until } = takenOf(charge)
      const now = clock.now()
      until[i] = now + marker.quota.windowMs
      yield decider.decide([marker], 'charge', defer, now, givesWay)
      if (marker.decision.degraded) {
        until[i] = Number.NEGATIVE_INFINITY
        return checkLater(charge, sender)
      }
      if (!marker.isAdmitted) {
        until[i] = now + marker.verdict.waitMs
        continue
      }
      const old = oldMarkerOf(charge, share)
      yield decider.decide([old], 'charge', defer, clock.now(), givesWay)
      if (wasRaisedByOldRelease(old) && reaches(decision.used - added, charge.limit, share)) continue
      reporter.emit({ type: 'threshold', rule: decision.rule, share, decision: { ...decision }, ...sender })
    }
  }

  /** For units that were added with no decision: reads the bucket's count, and raises what is due. */
  function* check(charge: Charge, sender: Sender, added: number, defer: Defer, givesWay = true): Steps<void> {
    // No prefetched stock can cover the whole limit, so the store itself answers.
    const peek = charge.again(charge.limit)
    yield decider.decide([peek], 'peek', defer, clock.now(), givesWay)
    const admission = { ...peek.verdict, refusal: undefined, waitMs: 0 }
    yield* raise(
      peek.tell(admission, true, false, peek.decidedAt, peek.decision.degraded),
      sender,
      added,
      defer,
      givesWay,
    )
  }

  function checkLater(charge: Charge, sender: Sender): void {
    unchecked.set(
      `${charge.limit} ${keyOf(charge)}`,
      [charge.again(), sender],
      UNCHECKED_BYTES,
      worthOf(charge.decision.used, charge),
    )
    // No request is kept alive for the end of an outage.
    recheckSoon(clock.now(), ignore)
  }

  /** Resolves to whether nothing is left to check. */
  async function recheck(): Promise<boolean> {
    if (unchecked.size === 0) return true
    // A count is whole only once the store has what this process admitted without it.
    if (!(await decider.flush())) return false
    const due = unchecked.takeAll()
    // Any of a count may be new. These do not give way, as the store has just caught up, and the process may be about to end.
    const checkNow = ([charge, sender]: [Charge, Sender]) =>
      run(check(charge, sender, Number.POSITIVE_INFINITY, ownDefer, false))
    for (let first = 0; first < due.length; first += CHECKS_AT_ONCE)
      await Promise.all(due.slice(first, first + CHECKS_AT_ONCE).map(checkNow))
    return unchecked.size === 0
  }

  /** Lets the work go on in the background, as no request waits for a marker. */
  function follow(work: Awaitable<void>, defer: Defer): void {
    if (isPending(work)) defer(underWay.add(work))
  }

  return {
    /** Also for a refusal, as a limit that has been lowered can leave a bucket past a share. */
    decided(charge: Charge, sender: Sender, defer: Defer): void {
      if (!isWatched(charge)) return
      const added = charge.isOpen ? charge.cost : 0
      if (charge.decision.degraded ? added > 0 : nextDue(charge, added, 0) !== undefined)
        follow(run(raise(charge, sender, added, defer)), defer)
    },

    /** For a settlement that added `extra`. Others may have added more since the charge, so the count is read. */
    settled(charge: Charge, sender: Sender, extra: number, defer: Defer): void {
      if (isWatched(charge)) follow(run(check(charge, sender, extra, defer)), defer)
    },

    /** Raises what is due once the decider has `flushed`, and resolves to whether nothing is left to check. */
    async flush(flushed: Awaitable<boolean>): Promise<boolean> {
      await Promise.all(underWay.all)
      if (!(await flushed) || !(await recheck())) return false
      // The timer's own recheck may have begun meanwhile, and have taken some of the buckets.
      await Promise.all(underWay.all)
      return unchecked.size === 0
    },
  }
}

const isWatched = ({ rule, limit }: Charge) => rule.warnAt.length > 0 && limit !== NO_LIMIT

/** By division, as 0.07 × 100 is a little more than 7. */
function reaches(used: number, limit: number, share: number): boolean {
  return used / limit >= share
}
