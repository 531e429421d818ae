import { type Bucket, type Call, DamagedBucketError, type Store } from '../../core/src/for-stores.js'
import { checkCap } from '../../internal/src/cap.js'
import { sqlActivity } from './activity.js'
import { createBatcher } from './batcher.js'
import { sqlControls } from './controls.js'
import type { Database } from './database.js'
import { type KeyedBucket, keyed, type Tallies, tallyAccess } from './tallies.js'

/** A transaction may have to wait for another process's, and for a disk. */
const TIMEOUT_MS = 2000

/** The options that both stores have. */
export interface SqlStoreOptions {
  /**
   * The most heap that each rule's record of this process's own admissions may take. It decides in an outage.
   * @default a share of the memory that all of a process's rules have together
   */
  outageMaxBytes?: number | undefined
}

/** A store over either database. `scopeOf` goes into the key of each of a rule's counts, so two scopes share none. */
export function sqlStore(
  database: Database,
  { outageMaxBytes }: SqlStoreOptions,
  scopeOf = (_rule: string) => '',
): Required<Pick<Store, 'controls' | 'activity'>> & Store {
  const submit = createBatcher(database)
  const tallies = tallyAccess(database)
  let probing: Promise<unknown> | undefined

  function edit<T>(bucket: Bucket, asked: Call, work: (bucket: KeyedBucket, tallies: Tallies) => T) {
    const own = keyed(bucket, scopeOf(bucket.quota.name))
    return submit(tallies, [own.key], (view) => work(own, view), asked)
  }

  return {
    decide(buckets, mode, asked) {
      const own = buckets.map((bucket) => keyed(bucket, scopeOf(bucket.quota.name)))
      const keys = own.map(({ key }) => key)
      return submit(tallies, keys, ({ ledger, call }) => ledger.decide(own, mode, call), asked)
    },
    giveBack: (bucket, receipt, asked) =>
      edit(bucket, asked, (own, { ledger, call }) => ledger.giveBack(own, receipt, call)),
    renew: (bucket, receipt, asked) =>
      edit(bucket, asked, (own, { ledger, call }) => ledger.renew(own, receipt, call)),
    add: (bucket, addition, asked) =>
      edit(bucket, asked, (own, { ledger, call }) => ledger.add(own, addition, call)),
    reset: (bucket, asked) => edit(bucket, asked, reset),
    controls: sqlControls(database, submit),
    activity: sqlActivity(database, submit),
    timeoutMs: TIMEOUT_MS,
    outageMaxBytes: checkCap('outageMaxBytes', outageMaxBytes),

    /** A database that is read-only or full still answers a peek, so this writes, to a row that no limiter uses. */
    async probe(bucket, asked) {
      probing ??= edit(
        { ...bucket, quota: { ...bucket.quota, id: 'probe', windowMs: 1, blockMs: 0 } },
        asked,
        reset,
      ).finally(() => {
        probing = undefined
      })
      await probing
    },
  }
}

/** A reset also mends a row that cannot be read. */
function reset(bucket: KeyedBucket, { ledger, call, discard }: Tallies): boolean {
  try {
    return ledger.reset(bucket, call)
  } catch (error) {
    if (!(error instanceof DamagedBucketError)) throw error
    discard(bucket)
    ledger.reset(bucket, call)
    return true
  }
}
