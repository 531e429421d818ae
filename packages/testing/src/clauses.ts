import { type Bucket, digest, HINT_MS, LEASE_MS, type Verdict } from 'slidegate'
import type { Trial } from './trial.js'

const refusals = (verdicts: Verdict[]) => verdicts.map(({ refusal }) => refusal ?? 'fits')

async function chargeEach(t: Trial, bucket: Bucket, costs: number[]): Promise<Verdict[]> {
  const verdicts = []
  for (const cost of costs) verdicts.push(await t.charge(bucket, cost))
  return verdicts
}

export async function expectAvailable(t: Trial, bucket: Bucket, available: number): Promise<void> {
  t.same('available', (await t.peek(bucket)).available, available)
}

export const CLAUSES: Record<string, (t: Trial) => Promise<void>> = {
  async 'admits up to the limit, and reports each bucket as it was found'(t) {
    const verdicts = await chargeEach(t, t.bucket({ limit: 3 }), [1, 1, 1, 1])
    t.same('refusals', refusals(verdicts), ['fits', 'fits', 'fits', 'limit'])
    t.same(
      'available',
      verdicts.map(({ available }) => available),
      [3, 2, 1, 0],
    )
    for (const { resetMs } of verdicts) t.duration('resetMs', resetMs, 60_000)
  },

  async 'keeps subjects and quotas apart'(t) {
    const bucket = t.bucket({ limit: 1 })
    await t.charge(bucket)
    await expectAvailable(t, { ...bucket, subject: digest('another') }, 1)
    await expectAvailable(t, t.bucket({ limit: 1 }), 1)
  },

  async 'frees one hit at a time, at the moment that it advertises'(t) {
    const bucket = t.bucket({ limit: 2, windowMs: 4000 })
    await t.charge(bucket)
    await t.pass(2000)
    await t.charge(bucket)
    const { waitMs } = await t.charge(bucket)
    t.duration('waitMs', waitMs, 2000)
    const early = t.exact ? 1 : waitMs
    await t.pass(waitMs - early)
    t.same('before the moment', (await t.charge(bucket)).refusal, 'limit')
    await t.pass(early)
    t.same('at the moment', refusals(await chargeEach(t, bucket, [1, 1])), ['fits', 'limit'])
  },

  async 'weighs hits, and tells "later" from "never"'(t) {
    const verdicts = await chargeEach(t, t.bucket({ limit: 10 }), [8, 5, 1, 11, 0, 1, 0, 1])
    t.same('refusals', refusals(verdicts), [
      'fits',
      'limit',
      'fits',
      'never',
      'fits',
      'fits',
      'fits',
      'limit',
    ])
    t.same('a limit of 0', refusals(await chargeEach(t, t.bucket({ limit: 0 }), [1, 0])), ['never', 'never'])
  },

  async 'makes a weighted request wait for as many hits as it needs'(t) {
    const bucket = t.bucket({ limit: 6 })
    for (const cost of [1, 2, 3]) {
      await t.charge(bucket, cost)
      await t.pass(300)
    }
    const [one, three, four] = await chargeEach(t, bucket, [1, 3, 4])
    t.duration('the wait for 1', Number(one?.waitMs), 59_100)
    t.duration('the wait for 3', Number(three?.waitMs), 59_400)
    t.duration('the wait for 4', Number(four?.waitMs), 59_700)
  },

  async 'charges every bucket or none'(t) {
    const [wide, slots, narrow] = [
      t.bucket({ limit: 5 }),
      t.bucket({ limit: 5, windowMs: 0 }),
      t.bucket({ limit: 1 }),
    ]
    await t.decide([wide, slots, narrow])
    t.same('refusals', refusals(await t.decide([wide, slots, narrow])), ['fits', 'fits', 'limit'])
    await expectAvailable(t, wide, 4)
    await expectAvailable(t, slots, 4)
  },

  async 'lets a full shadow bucket stop no other, and charges none for a refused request'(t) {
    const [real, full, roomy] = [
      t.bucket({ limit: 2 }),
      t.bucket({ limit: 1, shadow: true }),
      t.bucket({ limit: 9, shadow: true }),
    ]
    for (let i = 0; i < 3; i++) await t.decide([real, full, roomy])
    await expectAvailable(t, real, 0)
    await expectAvailable(t, { ...full, limit: 9 }, 8)
    await expectAvailable(t, roomy, 7)
  },

  async 'admits exactly the limit when calls race'(t) {
    const bucket = t.bucket({ limit: 10 })
    const verdicts = await Promise.all(Array.from({ length: 100 }, () => t.charge(bucket)))
    t.same('admitted', verdicts.filter(({ refusal }) => !refusal).length, 10)
  },

  async 'keeps the history when the limit changes'(t) {
    const bucket = t.bucket({ limit: 3 })
    await chargeEach(t, bucket, [1, 1, 1])
    await expectAvailable(t, { ...bucket, limit: 5000 }, 4997)
    await expectAvailable(t, { ...bucket, limit: 2 }, 0)
  },

  async 'holds a large limit exactly, and frees it at most a thousandth of the window late'(t) {
    const bucket = t.bucket({ limit: 5_000_000_000, windowMs: 86_400_000 })
    const verdicts = await chargeEach(t, bucket, [1, 4_999_989_999, 10_000, 1])
    t.same('refusals', refusals(verdicts), ['fits', 'fits', 'fits', 'limit'])
    const waitMs = Number(verdicts[3]?.waitMs)
    t.duration('waitMs', waitMs, Math.min(Math.max(waitMs, 86_400_000), 86_486_400))
  },

  async 'gives back the very charge that a receipt is for'(t) {
    const bucket = t.bucket({ limit: 6 })
    const first = await t.charge(bucket, 2)
    await t.pass(500)
    await t.charge(bucket, 4)
    await t.giveBack(bucket, first, 2)
    const { available, resetMs } = await t.peek(bucket)
    t.same('available', available, 2)
    t.duration('resetMs', resetMs, 60_000)
  },

  async 'gives back each of several charges made together'(t) {
    const bucket = t.bucket({ limit: 10 })
    const costs = [1, 1, 5]
    const receipts = await Promise.all(costs.map((cost) => t.charge(bucket, cost)))
    for (const [i, receipt] of receipts.entries()) await t.giveBack(bucket, receipt, costs[i])
    await expectAvailable(t, bucket, 10)
  },

  async 'gives back nothing for a hit that has left the window'(t) {
    const bucket = t.bucket({ limit: 1, windowMs: 2000 })
    const old = await t.charge(bucket)
    await t.pass(2000)
    await t.charge(bucket)
    await t.giveBack(bucket, old)
    await expectAvailable(t, bucket, 0)
  },

  async 'begins a new generation on a reset, which voids older receipts'(t) {
    const bucket = t.bucket({ limit: 1 })
    const old = await t.charge(bucket)
    await t.reset(bucket)
    const fresh = await t.charge(bucket)
    t.same('after the reset', [fresh.available, fresh.generation > old.generation], [1, true])
    t.duration('sinceResetMs, negated', -fresh.sinceResetMs, 0)
    await t.giveBack(bucket, old)
    await expectAvailable(t, bucket, 0)
  },

  async 'locks out after a refusal, past the window, and no longer for further refusals'(t) {
    const bucket = t.bucket({ limit: 1, windowMs: 2000, blockMs: 4000 })
    await t.charge(bucket)
    t.same('a peek locks nobody out', (await t.peek(bucket)).blockedMs, 0)
    const first = await t.charge(bucket)
    t.same('the first refusal', [first.refusal, first.waitMs, first.blockedMs], ['limit', 4000, 4000])
    await t.pass(2000)
    const later = await t.charge(bucket)
    t.same('a later refusal', later.refusal, 'blocked')
    t.duration('waitMs', later.waitMs, 2000)
    await t.pass(later.waitMs)
    t.same('after the lockout', refusals([await t.charge(bucket)]), ['fits'])
  },

  async 'counts a caller who has no limit, even during a lockout'(t) {
    const bucket = t.bucket({ limit: 1, blockMs: 3_600_000 })
    await chargeEach(t, bucket, [1, 1])
    const unlimited = { ...bucket, limit: 2 ** 53 }
    t.same('with no limit', refusals([await t.charge(unlimited, 5)]), ['fits'])
    await expectAvailable(t, unlimited, 2 ** 53 - 6)
    t.same('with the limit again', refusals([await t.peek(bucket)]), ['blocked'])
  },

  async 'lifts a lockout on a reset'(t) {
    const bucket = t.bucket({ limit: 1, blockMs: 3_600_000 })
    await chargeEach(t, bucket, [1, 1])
    await t.reset(bucket)
    t.same('after the reset', refusals([await t.charge(bucket)]), ['fits'])
  },

  async 'holds slots until each is given back'(t) {
    const bucket = t.bucket({ limit: 2, windowMs: 0 })
    const verdicts = await chargeEach(t, bucket, [1, 1, 1])
    t.same('refusals', refusals(verdicts), ['fits', 'fits', 'concurrency'])
    t.same('waitMs', verdicts[2]?.waitMs, HINT_MS)
    await t.giveBack(bucket, verdicts[0] as Verdict)
    await expectAvailable(t, bucket, 1)
    await t.reset(bucket)
    await t.charge(bucket)
    await t.giveBack(bucket, verdicts[1] as Verdict)
    await expectAvailable(t, bucket, 1)
  },

  async 'does not renew a lease from before a reset'(t) {
    const bucket = t.bucket({ limit: 1, windowMs: 0 })
    const old = await t.charge(bucket)
    await t.reset(bucket)
    if (!t.inProcess) await t.renew(bucket, old)
    await expectAvailable(t, bucket, 1)
  },

  async 'lets a lease lapse unless it is renewed'(t) {
    const bucket = t.bucket({ limit: 2, windowMs: 0 })
    const [renewed] = await chargeEach(t, bucket, [1, 1])
    await t.pass(LEASE_MS / 2)
    await t.renew(bucket, renewed as Verdict)
    await expectAvailable(t, bucket, 0)
    await t.pass(LEASE_MS / 2)
    await expectAvailable(t, bucket, t.inProcess ? 0 : 1)
  },
}
