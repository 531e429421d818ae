import { once } from 'node:events'
import { describe, type TestContext, test } from 'vitest'
import { callerOf } from './held.js'
import { type Host, OBJECTS, startBun, startDeno, startWorkerd, worker } from './hosts.js'

type Caller = ReturnType<typeof callerOf>

async function callerAt(starting: Promise<Host>, { expect, onTestFinished }: TestContext): Promise<Caller> {
  const host = await starting
  onTestFinished(host.stop)
  return callerOf(host, expect)
}

async function startBehindDoorway(options: Parameters<typeof worker>[1]): Promise<Host> {
  return startWorkerd([
    await worker('doorway', { name: 'doorway', serviceBindings: { APP: 'app' } }),
    await worker('worker', { name: 'app', ...options }),
  ])
}

async function hangUpOnWorker(caller: Caller, { expect }: TestContext): Promise<void> {
  const response = caller.ask('/held/slow')
  await caller.reaches({ stage: 'waiting' })
  await caller.ask('/hang-up')
  expect((await response).text).toBe('hung up')
}

async function expectHeldUntilDone(caller: Caller, { expect }: TestContext): Promise<void> {
  await caller.reaches({ left: true })
  expect(await caller.state()).toMatchObject({ stage: 'waiting', held: 1 })
  await caller.letGo()
  await caller.reaches({ stage: 'done', held: 0, charged: 1 })
}

/** Only a request that is charged looks for orphans. */
async function expectAdmittedAgain(caller: Caller, { expect }: TestContext): Promise<void> {
  await expect.poll(async () => (await caller.ask('/held/plain')).status, { timeout: 25_000 }).toBe(200)
  await caller.reaches({ stage: 'waiting', held: 0, charged: 1 })
}

test.for([
  ['Bun', startBun],
  ['Deno', startDeno],
])('on %s, a handler keeps its slot while it works on for a client that left', async ([, start], context) => {
  const caller = await callerAt(start(), context)
  const request = caller.open('/held/slow')
  await caller.reaches({ stage: 'waiting' })
  request.destroy()
  await expectHeldUntilDone(caller, context)
})

// Most of these wait five seconds for a request to be taken as gone, each in a workerd of its own.
describe.each([
  ['in memory', {}],
  ['on Durable Objects', { durableObjects: OBJECTS }],
])('on workerd, %s', { concurrent: true, timeout: 60_000 }, (_, options) => {
  test('with enable_request_signal, a handler keeps its slot while it works on for a client that left', async (context) => {
    const caller = await callerAt(
      startBehindDoorway({ ...options, compatibilityFlags: ['enable_request_signal'] }),
      context,
    )
    await hangUpOnWorker(caller, context)
    await expectHeldUntilDone(caller, context)
  })

  test('without it, a handler is stopped unawares, and a later request frees its slot', async (context) => {
    const caller = await callerAt(startBehindDoorway(options), context)
    await hangUpOnWorker(caller, context)
    await expectAdmittedAgain(caller, context)
  })

  test('a later request frees the slot of a stream that had no waitUntil to end by', async (context) => {
    const caller = await callerAt(startWorkerd([await worker('worker', options)]), context)
    const request = caller.open('/unserved/stream')
    await once(request, 'response')
    request.destroy()
    await expectAdmittedAgain(caller, context)
  })
})
