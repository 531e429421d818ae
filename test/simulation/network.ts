import * as slidegate from 'slidegate'
import { sleep } from '../engine/rig.js'
import { jsonShelf } from '../stores/histories.js'

const { NotWrittenError, ReplyLostError } = slidegate

/** What can befall one process's connection. */
export const LINK_FAULTS = [
  'slow',
  'one call at a time',
  'too slow for its traffic',
  'lost replies',
  'replies to be asked for again',
  'repeated replies',
  'partition',
  'rejections',
  'refused writes',
  'some refused writes',
]
/** The faults under which the server takes one call at a time. */
const EACH_CALL_MS = { 'one call at a time': 4, 'too slow for its traffic': 25 }
/** A restart and a stall are the whole world's. */
export const FAULTS = [...LINK_FAULTS, 'restart', 'stall']

/**
 * One server, and a connection to it for each process. The server keeps notes that no real one could: what
 * nobody can know of, and how much has been given back of each hit. `tamper` may break it on purpose.
 * Given `travelMs`, every message takes that long, so none overtakes another unless a fault holds it up.
 */
export function createNetwork(random, { sharded, travelMs, tamper = (ledger) => ledger }) {
  const rows = new Map()
  /** What is left of the hits under each ticket of a bucket. */
  const unrefunded = new Map()
  const ledger = tamper(slidegate.createLedger(jsonShelf(slidegate, rows)))
  let { controls, activity } = slidegate.memoryStore()
  /** When a server that takes one call at a time will next be free. */
  let freeAt = 0
  const call = () => ({ now: Date.now(), defer() {}, onEvict() {} })
  const network = {
    sharded,
    restarts: 0,
    /** Calls of unknown fate. Each may leave its bucket high by its cost, or with a `sign` of -1, low. */
    strays: [],
    overRefunds: 0,
    connect,
    peek: (bucket) => ledger.decide([bucket], 'peek', call())[0],
    restart() {
      rows.clear()
      ;({ controls, activity } = slidegate.memoryStore())
      network.restarts++
    },
  }

  const noteStray = (bucket, cost, sign = 1) => network.strays.push({ ...bucket, cost, sign, at: Date.now() })

  function count({ quota, subject }, { ticket }, cost) {
    const key = `${quota.id} ${subject} ${ticket}`
    unrefunded.set(key, (unrefunded.get(key) ?? 0) + cost)
    if (unrefunded.get(key) < 0 && quota.windowMs > 0) network.overRefunds++
  }

  function connect() {
    const connection = { fault: undefined, until: 0, dead: false }
    const fault = () => (Date.now() < connection.until ? connection.fault : undefined)
    const usualMs = () => (travelMs ?? random(4)) + (fault() === 'a detour' ? 100 : 0)
    const travel = () => sleep(fault() === 'slow' ? random(600) : usualMs())

    /** `stray` notes what a call of unknown fate may leave behind, given whether it ran. */
    async function send(command, stray = () => {}) {
      if (connection.dead) await new Promise(() => {})
      await travel()
      if (fault() in EACH_CALL_MS) {
        freeAt = Math.max(freeAt, Date.now()) + EACH_CALL_MS[fault()]
        await sleep(freeAt - Date.now())
      }
      if (fault() === 'partition') await sleep(connection.until - Date.now())
      if (fault() === 'refused writes' || (fault() === 'some refused writes' && random.oneIn(3)))
        throw new NotWrittenError('out of memory')
      if (fault() === 'rejections') {
        stray(false)
        throw new Error('rejected')
      }
      const reply = command()
      if (fault() === 'lost replies' && random.oneIn(3)) {
        stray(true)
        throw new Error('reply lost')
      }
      if (fault() === 'replies to be asked for again' && random.oneIn(3))
        throw new ReplyLostError('reply lost', () => travel().then(() => reply))
      // The client asks again, and the resend guard repeats the reply.
      if (fault() === 'repeated replies' && random.oneIn(3)) await sleep(random(400))
      if (fault() === 'some calls held up' && random.oneIn(5)) await sleep(random(4000))
      await travel()
      return reply
    }

    function decide(buckets, mode) {
      const verdicts = ledger.decide(buckets, mode, call())
      if (mode === 'charge' && verdicts.every(({ refusal }) => !refusal))
        for (const [i, bucket] of buckets.entries()) count(bucket, verdicts[i], bucket.cost)
      return verdicts
    }

    function add(bucket, addition) {
      const receipts = ledger.add(bucket, addition, call())
      for (const [i, receipt] of receipts.entries()) count(bucket, receipt, addition.hits[i].cost)
      return receipts
    }

    function giveBack(bucket, receipt) {
      count(bucket, receipt, -bucket.cost)
      ledger.giveBack(bucket, receipt, call())
    }

    connection.store = {
      decide: (buckets, mode) =>
        send(
          () => decide(buckets, mode),
          (ran) => ran && mode === 'charge' && buckets.map((bucket) => noteStray(bucket, bucket.cost)),
        ),
      add: (bucket, addition) =>
        send(
          () => add(bucket, addition),
          (ran) => addition.hits.map(({ cost }) => noteStray(bucket, cost, ran ? 1 : -1)),
        ),
      giveBack: (bucket, receipt) =>
        send(
          () => giveBack(bucket, receipt),
          (ran) => !ran && bucket.quota.windowMs > 0 && noteStray(bucket, bucket.cost),
        ),
      renew: (bucket, receipt) => send(() => ledger.renew(bucket, receipt, call())),
      reset: (bucket) => send(() => ledger.reset(bucket, call())),
      controls: {
        read: (version) => send(() => controls.read(version, Date.now())),
        change: (change) => send(() => controls.change(change, Date.now())),
      },
      activity: {
        write: (records) => send(() => activity.write(records, Date.now())),
        read: (steps) => send(() => activity.read(steps, Date.now())),
      },
      interruptions: () => network.restarts,
      ...(sharded && { locate: ({ quota }) => ({ group: quota.id, node: '' }) }),
    }
    return connection
  }
  return network
}
