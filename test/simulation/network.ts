import * as slidegate from 'slidegate'
import { jsonShelf } from '../stores/histories.js'

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

/** What can befall one process's connection. A restart and a stall are the whole world's. */
export const FAULTS = [
  'slow',
  'lost replies',
  'repeated replies',
  'partition',
  'rejections',
  'restart',
  'stall',
]

/**
 * One server, and a connection to it for each process. The server keeps notes that no real one could: which
 * charges nobody can know of, and how much has been given back on each receipt. `tamper` may break it on purpose.
 */
export function createNetwork(random, { sharded, tamper = (ledger) => ledger }) {
  const rows = new Map()
  const ledger = tamper(slidegate.createLedger(jsonShelf(slidegate, rows)))
  const call = () => ({ now: Date.now(), defer() {}, onEvict() {} })
  const network = {
    sharded,
    restarts: 0,
    /** Charges whose reply was lost, and refunds that failed. Both may count though nobody was served. */
    strays: [],
    overRefunds: 0,
    connect,
    peek: (bucket) => ledger.decide([bucket], 'peek', call())[0],
    restart() {
      rows.clear()
      network.restarts++
    },
  }

  function connect() {
    const connection = { fault: undefined, until: 0, dead: false }
    const fault = () => (Date.now() < connection.until ? connection.fault : undefined)
    const travel = () => sleep(fault() === 'slow' ? random(600) : random(4))

    /** `stray` notes what a failure may leave behind, given whether the command ran. */
    async function send(command, stray = () => {}) {
      if (connection.dead) await new Promise(() => {})
      await travel()
      if (fault() === 'partition') await sleep(connection.until - Date.now())
      if (fault() === 'rejections') {
        stray(false)
        throw new Error('rejected')
      }
      const reply = command()
      if (fault() === 'lost replies' && random(3) === 0) {
        stray(true, reply)
        throw new Error('reply lost')
      }
      // The client asks again, and the resend guard repeats the reply.
      if (fault() === 'repeated replies' && random(3) === 0) await sleep(random(400))
      await travel()
      return reply
    }

    const noteStray = (bucket, cost) => network.strays.push({ ...bucket, cost, at: Date.now() })
    const track = (receipt, cost) => ({ ...receipt, left: { cost } })

    connection.store = {
      decide: (buckets, mode) =>
        send(
          () => ledger.decide(buckets, mode, call()).map((verdict, i) => track(verdict, buckets[i].cost)),
          (ran) => ran && mode === 'charge' && buckets.map((bucket) => noteStray(bucket, bucket.cost)),
        ),
      add: (bucket, addition) =>
        send(
          () =>
            ledger.add(bucket, addition, call()).map((receipt, i) => track(receipt, addition.hits[i].cost)),
          (ran) => ran && addition.hits.map(({ cost }) => noteStray(bucket, cost)),
        ),
      giveBack: (bucket, receipt) =>
        send(
          () => {
            receipt.left.cost -= bucket.cost
            if (receipt.left.cost < 0 && bucket.quota.windowMs > 0) network.overRefunds++
            ledger.giveBack(bucket, receipt, call())
          },
          (ran) => !ran && bucket.quota.windowMs > 0 && noteStray(bucket, bucket.cost),
        ),
      renew: (bucket, receipt) => send(() => ledger.renew(bucket, receipt, call())),
      reset: (bucket) => send(() => ledger.reset(bucket, call())),
      interruptions: () => network.restarts,
      ...(sharded && { locate: ({ quota }) => ({ group: quota.id, node: '' }) }),
    }
    return connection
  }
  return network
}
