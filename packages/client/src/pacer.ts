import { QueueFullError } from '../../internal/src/queue.js'
import { type Account, createAccount, depart, readyAtMs } from './account.js'
import type { Call } from './call.js'
import { credentialOf } from './credentials.js'
import { learnFromLoss, learnFromResponse } from './learning.js'
import type { Flight } from './limit.js'
import type { Settings } from './options.js'
import { createQueue, type Queue, type Waiter } from './queue.js'
import { remember } from './recent.js'
import { routeOf } from './route.js'

const MAX_ACCOUNTS = 1000

export interface Pacer {
  /** Resolves when the call may be sent. A retry was accepted once, so a full queue does not turn it away. */
  awaitTurn(call: Call, options: { isRetry: boolean }): Promise<Turn>
}

/** The right to send one attempt. One of the two methods ends it. */
export interface Turn {
  answered(response: Response): Answer
  lost(): void
}

export interface Answer {
  response: Response
  askedWaitMs?: number
}

export function createPacer({ concurrency, maxQueue, maxWaitMs }: Settings): Pacer {
  const accounts = new Map<string, Account>()
  const queues = new Map<string, Queue>()
  let waiting = 0

  function queueOf(origin: string): Queue {
    const queue = queues.get(origin) ?? createQueue(concurrency, () => queues.delete(origin))
    queues.set(origin, queue)
    return queue
  }

  function turnOf(account: Account, flight: Flight, finish: () => void): Turn {
    return {
      answered(response) {
        const askedWaitMs = learnFromResponse(account, flight, response, maxWaitMs)
        finish()
        return { response, askedWaitMs }
      },
      lost() {
        learnFromLoss(account, flight)
        finish()
      },
    }
  }

  return {
    awaitTurn({ url, init: { method, headers, signal } }, { isRetry }) {
      signal?.throwIfAborted()
      const accountKey = `${url.origin}\n${credentialOf(headers)}`
      const account = remember(
        accounts,
        accountKey,
        accounts.get(accountKey) ?? createAccount(),
        MAX_ACCOUNTS,
      )
      const route = routeOf(method, url)
      const laneKey = `${accountKey}\n${route}`
      const queue = queueOf(url.origin)

      return new Promise((resolve, reject) => {
        let isWaiting = true
        const stopWaiting = () => {
          isWaiting = false
          waiting--
          signal?.removeEventListener('abort', abort)
        }
        const withdraw = (reason: unknown) => {
          stopWaiting()
          queue.leave(laneKey, waiter)
          reject(reason)
        }
        const abort = () => withdraw(signal?.reason)
        const waiter: Waiter = {
          readyAtMs: (nowMs) => readyAtMs(account, route, nowMs),
          start(nowMs) {
            stopWaiting()
            resolve(turnOf(account, depart(account, route, nowMs), () => queue.finish(laneKey)))
          },
        }

        waiting++
        signal?.addEventListener('abort', abort)
        queue.join(laneKey, waiter)
        if (isWaiting && waiting > maxQueue && !isRetry) withdraw(queueFull(maxQueue))
      })
    },
  }
}

function queueFull(maxQueue: number): QueueFullError {
  return new QueueFullError(
    `slidegate: ${maxQueue} calls are already waiting, so this one was not sent; make fewer at once, or raise maxQueue.`,
  )
}
