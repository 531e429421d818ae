import type { Receipt } from 'slidegate'
import { expectAvailable } from './clauses.js'
import type { Trial } from './trial.js'

/** For a store that has `add`, and so can be written back to after an outage, and can settle. */
export const ADD_CLAUSES: Record<string, (t: Trial) => Promise<void>> = {
  async 'adds hits at their own times, past the limit, and leaves out any that have left the window'(t) {
    const bucket = t.bucket({ limit: 3 })
    await t.charge(bucket)
    await t.add(bucket, [
      { ageMs: 60_000, cost: 9 },
      { ageMs: 40_000, cost: 1 },
      { ageMs: 10_000, cost: 2 },
    ])
    await expectAvailable(t, { ...bucket, limit: 10 }, 6)
    t.duration('resetMs', (await t.peek(bucket)).resetMs, 20_000)
    t.duration('waitMs', (await t.peek(bucket)).waitMs, 50_000)
  },

  async 'gives back a part of a charge, or an added hit'(t) {
    const bucket = t.bucket({ limit: 10 })
    await t.giveBack(bucket, await t.charge(bucket, 7), 4)
    await expectAvailable(t, bucket, 7)
    const [, second] = await t.add(bucket, [
      { ageMs: 9000, cost: 1 },
      { ageMs: 5000, cost: 5 },
    ])
    await t.giveBack(bucket, second as Receipt, 5)
    await expectAvailable(t, bucket, 6)
  },

  async 'adds a lockout, with the time that it has left'(t) {
    const bucket = t.bucket({ limit: 1, windowMs: 500, blockMs: 3_600_000 })
    await t.add(bucket, [], 3_000_000)
    await t.pass(600)
    t.duration('blockedMs', (await t.peek(bucket)).blockedMs, 2_999_400)
  },

  async 'adds nothing from before a reset, even a window later'(t) {
    const bucket = t.bucket({ limit: 5, windowMs: 500, blockMs: 3_600_000 })
    await t.reset(bucket)
    await t.pass(1000)
    await t.add(bucket, [], 3_000_000)
    t.same('blockedMs', (await t.peek(bucket)).blockedMs, 0)

    const other = t.bucket({ limit: 5 })
    await t.reset(other)
    await t.add(other, [
      { ageMs: 30_000, cost: 2 },
      { ageMs: 0, cost: 1 },
    ])
    await expectAvailable(t, other, 4)
  },

  async 'adds nothing for a charge from before a reset'(t) {
    const bucket = t.bucket({ limit: 10 })
    const before = await t.charge(bucket)
    await t.reset(bucket)
    const after = await t.charge(bucket)
    await t.add(bucket, [{ ageMs: 0, cost: 5 }], 0, before.generation)
    await t.add(bucket, [{ ageMs: 0, cost: 2 }], 0, after.generation)
    await expectAvailable(t, bucket, 7)
  },

  async 'keeps the total of thousands of added hits'(t) {
    const bucket = t.bucket({ limit: 1000, windowMs: 3_600_000 })
    const hits = (offset: number) =>
      Array.from({ length: 900 }, (_, i) => ({ ageMs: 1000 * (900 - i) + offset, cost: 1 }))
    for (const offset of [1, 2, 3, 4]) await t.add(bucket, hits(offset))
    await expectAvailable(t, { ...bucket, limit: 4000 }, 400)
  },

  async 'lifts a lockout when a charge that caused it is given back'(t) {
    const bucket = t.bucket({ limit: 1, blockMs: 3_600_000 })
    const receipt = await t.charge(bucket)
    await t.charge(bucket)
    await t.giveBack(bucket, receipt)
    t.same('after the refund', (await t.peek(bucket)).refusal, undefined)
  },
}
