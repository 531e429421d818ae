// Released data is kept in released-0.1.0.json. That release played these histories into Redis and into the
// rows of a Durable Object; the file has what it stored, and the answers that it then gave. Never change either.

export const START = 1_800_000_000_000

const bucket = (limit, fields = {}) => ({
  quota: {
    id: 'rule',
    name: 'rule',
    windowMs: 60_000,
    blockMs: 0,
    shadow: false,
    onStoreFailure: 'local',
    ...fields,
  },
  subject: '2bd806c97f0e00af1a1fc332',
  limit,
  cost: 1,
})

/** A number is a charge of that cost. Steps are `everyMs` apart. */
export const HISTORIES = {
  plain: { bucket: bucket(30), everyMs: 2500, steps: Array(70).fill(1) },
  weighted: { bucket: bucket(900), everyMs: 7000, steps: [1, 1, 40, 299, 'giveBack', 2, 500, 1, 1, 60, 3] },
  sliced: {
    bucket: bucket(70_000, { windowMs: 86_400_000 }),
    everyMs: 31_000,
    steps: [1, 1, 1, 9000, 1, 1, 60_000, 7],
  },
  'locked out': { bucket: bucket(2, { blockMs: 3_600_000 }), everyMs: 1000, steps: [1, 1, 1] },
  reset: { bucket: bucket(2), everyMs: 1000, steps: [1, 1, 'reset', 1] },
  slots: { bucket: bucket(3, { windowMs: 0 }), everyMs: 3000, steps: [1, 'reset', 1, 1, 'giveBack', 1] },
}

const callAt = (now) => ({ now, defer() {}, onEvict() {} })

/** `clock.now` is the store's time. Returns the last charge, with its receipt. */
export async function play(store, clock, { bucket, everyMs, steps }) {
  let last = {}
  clock.now = START
  for (const step of steps) {
    clock.now += everyMs
    const call = callAt(clock.now)
    if (step === 'reset') await store.reset(bucket, call)
    else if (step === 'giveBack') await store.giveBack({ ...bucket, cost: last.cost }, last.receipt, call)
    else {
      const [verdict] = await store.decide([{ ...bucket, cost: step }], 'charge', call)
      if (!verdict.refusal)
        last = { cost: step, receipt: { ticket: verdict.ticket, generation: verdict.generation } }
    }
  }
  return last
}

/** Peeks and charges at growing intervals, with the history's last charge given back among them. */
export async function question(store, clock, { bucket, everyMs, steps }, last) {
  const answers = []
  clock.now = START + everyMs * steps.length
  for (const pauseMs of [0, 1, 9000, 20_000, 45_000]) {
    clock.now += pauseMs
    const call = callAt(clock.now)
    // Since 0.1.0, a refund has come to lift a lockout.
    if (pauseMs === 1 && !bucket.quota.blockMs)
      await store.giveBack({ ...bucket, cost: last.cost }, last.receipt, call)
    for (const [mode, cost] of [
      ['peek', bucket.quota.windowMs ? bucket.limit : 1],
      ['charge', 1],
    ]) {
      const [{ refusal = 'fits', available, resetMs, waitMs, blockedMs, generation }] = await store.decide(
        [{ ...bucket, cost }],
        mode,
        call,
      )
      answers.push([refusal, available, resetMs, waitMs, blockedMs, generation].join())
    }
  }
  return answers
}

/** A shelf as the architecture page describes one, keeping the JSON that a Durable Object's rows hold. */
export function jsonShelf({ Slots, WindowLog }, rows) {
  return {
    load({ quota, subject }) {
      const Kind = quota.windowMs === 0 ? Slots : WindowLog
      const row = rows.get(quota.id + subject)
      return row ? Kind.from(JSON.parse(row)) : new Kind()
    },
    save({ quota, subject }, tally, { now }) {
      if (tally.expiresAt > now) rows.set(quota.id + subject, JSON.stringify(tally))
      else rows.delete(quota.id + subject)
    },
  }
}
