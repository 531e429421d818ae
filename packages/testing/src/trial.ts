import {
  type Addition,
  type Bucket,
  type Call,
  digest,
  type Mode,
  type Quota,
  type Receipt,
  type Store,
  type Verdict,
} from 'slidegate'
import type { ContractOptions } from './index.js'

export type Trial = ReturnType<typeof createTrial>

type BucketFields = Partial<Pick<Quota, 'windowMs' | 'blockMs' | 'shadow'>> & { limit: number }

/** A store, a clock and the assertions, as one clause of the contract uses them. */
export function createTrial(store: Store, advance: ContractOptions['advance']) {
  const startedAt = Date.now()
  const subject = digest(crypto.randomUUID())
  let advancedMs = 0
  const now = () => (advance ? startedAt + advancedMs : Date.now())
  const call = (): Call => ({ now: now(), defer() {}, onEvict() {} })

  async function decide(buckets: Bucket[], mode: Mode = 'charge'): Promise<Verdict[]> {
    return [...(await store.decide(buckets, mode, call()))]
  }

  function same(what: string, actual: unknown, expected: unknown): void {
    const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value))
    if (got !== wanted) throw new Error(`${what}: expected ${wanted}, but got ${got}`)
  }

  return {
    /** Whether its slots are held by the process that counts them, and so need no lease. */
    inProcess: store.inProcess === true,
    canAdd: store.add !== undefined,
    /** Whether time moves only when told to. */
    exact: advance !== undefined,
    activity: store.activity,
    controls: store.controls,
    now,
    decide,
    same,

    /** A bucket in a new quota. All of a trial's buckets have one subject, and so can be decided together. */
    bucket({ limit, windowMs = 60_000, blockMs = 0, shadow = false }: BucketFields): Bucket {
      const name = crypto.randomUUID()
      return {
        quota: { id: name, name, windowMs, blockMs, shadow, onStoreFailure: 'local' },
        subject,
        limit,
        cost: 1,
      }
    },

    charge: async (bucket: Bucket, cost = 1) => (await decide([{ ...bucket, cost }]))[0] as Verdict,
    peek: async (bucket: Bucket) => (await decide([bucket], 'peek'))[0] as Verdict,
    giveBack: async (bucket: Bucket, receipt: Receipt, cost = 1) =>
      store.giveBack({ ...bucket, cost }, receipt, call()),
    renew: async (bucket: Bucket, receipt: Receipt) => store.renew(bucket, receipt, call()),
    add: async (bucket: Bucket, hits: Addition['hits'], blockedMs = 0, generation?: number) =>
      (await store.add?.(bucket, { hits, blockedMs, generation }, call())) ?? [],
    reset: async (bucket: Bucket) => store.reset(bucket, call()),

    async pass(ms: number): Promise<void> {
      advancedMs += ms
      // A timer may fire a little early.
      await (advance ? advance(ms) : new Promise((resolve) => setTimeout(resolve, ms + 3)))
    },

    /** `ms` would be the answer if calls took no time. In real time, it may be less by as much as they took. */
    duration(what: string, actual: number, ms: number): void {
      const spentMs = advance ? 0 : Date.now() - startedAt - advancedMs + 1
      if (actual > ms || actual < ms - spentMs) same(what, actual, ms)
    },
  }
}
