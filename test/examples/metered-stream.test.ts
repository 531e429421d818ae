import { describe, expect, test, vi } from 'vitest'
import { meteredApp } from '../../examples/src/metered-stream.js'
import { listen } from '../support/listen.js'
import { startStores } from '../support/stores.js'

describe.each(Object.entries(await startStores()))('the metered stream, on %s', (_, createStore) => {
  async function serve() {
    const { url } = await listen(meteredApp(createStore()))
    return (prompt, signal?) =>
      fetch(`${url}/completions?prompt=${prompt}`, { headers: { 'X-API-Key': 'qr_demo' }, signal })
  }
  const monthLeft = ({ headers }) => Number(/"monthly";r=(\d+)/.exec(headers.get('ratelimit'))[1])

  test('reserves 500 tokens, and pays for those that it sent', async () => {
    const complete = await serve()
    for (const left of [99_500, 99_497, 99_494]) {
      const response = await complete('one two three')
      expect(await response.text()).toBe('data: "one"\n\ndata: "two"\n\ndata: "three"\n\n')
      expect(monthLeft(response)).toBe(left)
    }
  })

  test('refuses a third stream, and settles those whose clients hang up', async () => {
    const complete = await serve()
    const controller = new AbortController()
    const long = 'word '.repeat(500)
    await Promise.all([complete(long, controller.signal), complete(long, controller.signal)])
    expect((await complete('more')).status).toBe(429)
    controller.abort()
    await vi.waitFor(async () => expect(monthLeft(await complete('more'))).toBeGreaterThan(99_100), 5000)
  })
})
