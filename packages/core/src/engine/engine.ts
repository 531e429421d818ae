import { type Awaitable, andThen, isPending } from '../../../internal/src/awaitable.js'
import { withDeadline } from '../../../internal/src/deadline.js'
import { onWorkers } from '../../../internal/src/timers.js'
import { bindingCharge } from '../charge/binding.js'
import { type Charge, type Charges, refusedFor } from '../charge/charge.js'
import type { DecideMode, Decider } from '../charge/decider.js'
import { inProcessDecider } from '../memory/decider.js'
import { withPrefetch } from '../prefetch/decider.js'
import type { CompiledRule } from '../rules/rule.js'
import { sharedDecider } from '../shared/decider.js'
import { flushRecorders, recordingFor } from './activity/recorder.js'
import { createCharges } from './charges.js'
import { createControls } from './controls/controls.js'
import { shortenWaits } from './lapses.js'
import { watchLimitNames } from './limit-names.js'
import { releaseOrphans } from './orphans.js'
import { createReport } from './report.js'
import { createSettlement } from './settlement.js'
import type { Setup } from './setup.js'
import { type FindValues, unlessBanned, watched, withValues } from './stages.js'
import { createThresholds } from './thresholds.js'
import type { Visit } from './visit.js'
import { type Patience, waitingKeys } from './waiting/waiter.js'
import { createWaiting, roomsOn } from './waiting/waiting.js'

export type Engine = Omit<ReturnType<typeof createEngine>, 'charge' | 'wait'>

/** All that happens to a visit once a front has found its rules and who it is from. It has only the parts in use. */
export function createEngine<V extends Visit>(
  setup: Setup,
  rules: readonly CompiledRule[],
  maxQueue: number,
  findValues?: FindValues<V>,
) {
  const { store, clock, reporter } = setup
  if (setup.hasDefaultStore) rules.forEach(checkSuitsDefaultStore)
  const decider = createDecider(setup, rules)
  const rooms = roomsOn(store)
  const controls = setup.controls ? createControls(setup, reviewRooms) : undefined
  const recording = setup.activity ? recordingFor(setup, rules) : undefined
  const thresholds = rules.some(({ warnAt }) => warnAt.length > 0)
    ? createThresholds(decider, setup)
    : undefined
  const report = reporter.listeners.length > 0 ? createReport(setup, thresholds) : undefined
  const { chargeOf, chargesOf } = createCharges(setup, controls)
  const settlement = createSettlement(setup, rules, decider, wake)
  const checkLimitNames = watchLimitNames(rules, reporter)

  /** The innermost stage: it makes a charge for each rule that limits the visit, and has the decider answer them. */
  function decide(visit: Visit, mode: DecideMode = 'charge'): Awaitable<Charges> {
    if (visit.caller?.limits) checkLimitNames(visit.caller.limits)
    if (onWorkers) releaseOrphans()
    const now = clock.now()
    const charges = chargesOf(visit, now)
    if (charges.length === 0) return charges
    const decided = decider.decide(charges, mode, visit.defer, now)
    if (!controls) return decided
    return isPending(decided)
      ? decided.then(shortenWaits.bind(undefined, controls, visit))
      : shortenWaits(controls, visit, decided)
  }

  function announce(visit: Visit, charges: Charges): Charges {
    recording?.record(visit, charges)
    report?.(visit, charges)
    return charges
  }

  const takeTurn = createWaiting({
    capacity: maxQueue,
    isInstant: store.inProcess === true,
    // An override may lapse, which nobody announces.
    polls: !store.inProcess || controls !== undefined,
    occupied: rooms,
    attempt: ({ visit }, mode) => unlessBanned(controls, () => decide(visit, mode))(visit),
    chargesOf: (visit) => chargesOf(visit, clock.now(), true),
    banOn: (visit) => controls?.banOn(visit),
    refund: ({ visit }, charges) => settlement.settleEach(charges, () => 0, visit.defer),
    announce,
  })

  function reviewRooms(): void {
    for (const room of rooms) room.review()
  }

  /** With no charge, any bucket may have changed. */
  function wake(charge?: Charge): void {
    for (const room of rooms) for (const key of charge ? waitingKeys(charge) : [undefined]) room.wake(key)
  }

  return {
    controls,
    recording,
    decider,
    chargeOf,
    wake,
    ...settlement,

    /** Charges the visit under all its rules, or none. */
    charge: watched<V>(
      recording || report ? announce : undefined,
      unlessBanned(controls, withValues(findValues, controls, decide)),
    ),

    /** The same, once it is the visit's turn. Undefined if the visit left meanwhile. */
    wait(visit: V, patience: Patience): Awaitable<Charges | undefined> {
      const waitInLine = withValues(findValues, controls, () => takeTurn(visit, patience))
      const onBan = patience.timeout ? undefined : announce
      return unlessBanned(controls, waitInLine, onBan)(visit)
    },

    /** Where the visit stands under each rule that limits it. Under a ban, each is a refusal. */
    async peek<P extends Visit>(visit: P, findOwnValues?: FindValues<P>): Promise<Charges> {
      const peekAt = withValues(findOwnValues, controls, () => decide(visit, 'peek'))
      const charges = await andThen(controls?.refresh(visit.defer), () => peekAt(visit))
      const [ban] = controls?.banOn(visit) ?? []
      if (!ban) return charges
      const banned = refusedFor(charges, () => 'banned', ban.decision.retryAfterMs)
      return bindingCharge(banned) ? banned : [...banned, ban]
    },

    async flush(): Promise<boolean> {
      const flushed = decider.flush()
      const recorded =
        !recording || withDeadline(flushRecorders(recording.store), setup.timeoutMs).catch(() => false)
      return (await Promise.all([thresholds?.flush(flushed) ?? flushed, recorded])).every(Boolean)
    },
  }
}

function checkSuitsDefaultStore({ quota, calendar }: CompiledRule): void {
  if (!calendar || calendar.period === 'day') return
  throw new TypeError(
    `slidegate: rule '${quota.name}' counts by the ${calendar.period}, and with no store every deploy would hand its quota out again. Pass a store, such as sqliteStore({ path: '/var/lib/myapp/limits.db' }) from 'slidegate/sqlite', or memoryStore() in tests.`,
  )
}

function createDecider(setup: Setup, rules: readonly CompiledRule[]): Decider {
  if (setup.store.inProcess) return inProcessDecider(setup)
  const shared = sharedDecider(setup)
  return rules.some(({ quota }) => quota.prefetch) ? withPrefetch(shared, setup) : shared
}
