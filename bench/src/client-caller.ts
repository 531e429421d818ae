// Makes the calls of the client's benchmark, in a process of its own.
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { createFetch } from 'slidegate/client'
import { answerWith } from './child.js'

type HttpQuestion = { kind: 'http'; url: string; method: 'GET' | 'POST'; calls: number; isPaced: boolean }
type QueueQuestion = { kind: 'queue'; routes: 'one' | 'distinct'; isScarce: boolean; calls: number }
export type Question = HttpQuestion | QueueQuestion

export interface Result {
  callUs: number
  stallMs?: number
  keptBytes?: number
}

const IN_FLIGHT = 10
/** Calls are queued this many in a turn of the event loop, so that the benchmark's own loop is no stall. */
const QUEUED_AT_ONCE = 100
const LIMIT = 1e9

const overHttp = createFetch()

async function callOverHttp({ url, method, calls, isPaced }: HttpQuestion): Promise<Result> {
  const send = isPaced ? overHttp : fetch
  const body = method === 'POST' ? '{"name":"item"}' : undefined
  const init = { method, body, headers: { authorization: 'Bearer key' } }
  let made = 0
  async function callInTurn() {
    while (made < calls) await (await send(`${url}/items/${made++}`, init)).json()
  }
  const startMs = performance.now()
  await Promise.all(Array.from({ length: IN_FLIGHT }, callInTurn))
  return { callUs: ((performance.now() - startMs) * 1000) / calls }
}

const { signal } = new AbortController()
let remaining = LIMIT
/** With room for one call at a time, the whole queue waits for each response. */
let isQuotaScarce = false
let allQueued = Promise.resolve()
const offline = createFetch({
  async fetch() {
    await allQueued
    await nextTurn()
    const headers = {
      'x-ratelimit-limit': `${LIMIT}`,
      'x-ratelimit-remaining': isQuotaScarce ? '1' : `${--remaining}`,
      'x-ratelimit-reset': '1',
    }
    return new Response(null, { headers })
  },
})

const slug = (index: number) => `${index}`.replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))

async function heapBytes(): Promise<number> {
  for (let pass = 0; pass < 3; pass++) {
    await sleep(20)
    globalThis.gc?.()
  }
  return process.memoryUsage().heapUsed
}

async function drainQueue({ routes, isScarce, calls }: QueueQuestion): Promise<Result> {
  isQuotaScarce = isScarce
  const bytesBefore = await heapBytes()
  const delays = monitorEventLoopDelay({ resolution: 1 })
  delays.enable()
  const startMs = performance.now()
  await new Promise<void>((resolve, reject) => {
    let ended = 0
    const onEnd = () => ++ended === calls && resolve()
    queueCalls(calls, (index) => {
      offline(`https://api.test/items/${routes === 'one' ? index : slug(index)}`, { signal }).then(
        onEnd,
        reject,
      )
    }).catch(reject)
  })
  const callUs = ((performance.now() - startMs) * 1000) / calls
  delays.disable()
  return { callUs, stallMs: delays.max / 1e6, keptBytes: (await heapBytes()) - bytesBefore }
}

async function queueCalls(calls: number, call: (index: number) => void): Promise<void> {
  let release = () => {}
  allQueued = new Promise((resolve) => {
    release = resolve
  })
  for (let index = 0; index < calls; index++) {
    call(index)
    if (index % QUEUED_AT_ONCE === 0) await nextTurn()
  }
  release()
}

answerWith((question: Question) => (question.kind === 'http' ? callOverHttp(question) : drainQueue(question)))
