import { once } from 'node:events'
import { describe, expect, onTestFinished, test } from 'vitest'
import { callerOf } from './held.js'
import { type Host, OBJECTS, startBun, startDeno, startWorkerd, worker } from './hosts.js'

type Caller = ReturnType<typeof callerOf>

async function callerAt(starting: Promise<Host>): Promise<Caller> {
  const host = await starting
  onTestFinished(host.stop)
  return callerOf(host)
}

async function startBehindDoorway(options: Parameters<typeof worker>[1]): Promise<Host> {
  return startWorkerd([
    await worker('doorway', { name: 'doorway', serviceBindings: { APP: 'app' } }),
    await worker('worker', { name: 'app', ...options }),
  ])
}

async function hangUpOnWorker(caller: Caller): Promise<void> {
  const response = caller.ask('/held/slow')
  await caller.reaches({ stage: 'waiting' })
  await caller.ask('/hang-up')
  expect((await response).text).toBe('hung up')
}

async function expectHeldUntilDone(caller: Caller): Promise<void> {
  await caller.reaches({ left: true })
  expect(await caller.state()).toMatchObject({ stage: 'waiting', held: 1 })
  await caller.letGo()
  await caller.reaches({ stage: 'done', held: 0, charged: 1 })
}

/** Only a request that is charged looks for orphans. */
async function expectAdmittedAgain(caller: Caller): Promise<void> {
  await expect.poll(async () => (await caller.ask('/held/plain')).status, { timeout: 25_000 }).toBe(200)
  await caller.reaches({ stage: 'waiting', held: 0, charged: 1 })
}

test.each([
  ['Bun', startBun],
  ['Deno', startDeno],
])('on %s, a handler keeps its slot while it works on for a client that left', async (_, start) => {
  const caller = await callerAt(start())
  const request = caller.open('/held/slow')
  await caller.reaches({ stage: 'waiting' })
  request.destroy()
  await expectHeldUntilDone(caller)
})

describe.each([
  ['in memory', {}],
  ['on Durable Objects', { durableObjects: OBJECTS }],
])('on workerd, %s', { timeout: 60_000 }, (_, options) => {
  test('with enable_request_signal, a handler keeps its slot while it works on for a client that left', async () => {
    const caller = await callerAt(
      startBehindDoorway({ ...options, compatibilityFlags: ['enable_request_signal'] }),
    )
    await hangUpOnWorker(caller)
    await expectHeldUntilDone(caller)
  })

  test('without it, a handler is stopped unawares, and a later request frees its slot', async () => {
    const caller = await callerAt(startBehindDoorway(options))
    await hangUpOnWorker(caller)
    await expectAdmittedAgain(caller)
  })

  test('a later request frees the slot of a stream that had no waitUntil to end by', async () => {
    const caller = await callerAt(startWorkerd([await worker('worker', options)]))
    const request = caller.open('/unserved/stream')
    await once(request, 'response')
    request.destroy()
    await expectAdmittedAgain(caller)
  })
})
