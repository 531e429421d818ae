import { expect, onTestFinished, test } from 'vitest'
import { startWorkerd, worker } from './hosts.js'

test('on Workers, a wait whose request has ended holds neither its line nor its place in the queue', async () => {
  const { url, stop } = await startWorkerd([await worker('waiting')])
  onTestFinished(stop)
  expect(await (await fetch(`${url}/leave`)).text()).toBe('left')
  expect(await (await fetch(url)).json()).toMatchObject({ allowed: true })
})
