import { rateLimit } from 'slidegate/express'
import { describe, expect, test, vi } from 'vitest'
import { FRAMEWORKS, START } from '../support/frameworks.js'
import { numbers } from '../support/requests.js'

const SPENT = { limit: 1, remaining: 0, reset: START / 1000 + 60, retryAfter: 60 }

describe.each(FRAMEWORKS)('onRefused on $name', ({ serve, answers }) => {
  /** The response to a second request, where one is allowed. */
  async function refusedWith(onRefused) {
    const app = await serve({ limit: 1, window: '1m', onRefused })
    await app.http.get('/').expect(200)
    const response = await app.http.get('/again')
    expect(numbers(response)).toEqual(SPENT)
    expect(app.handled).toHaveLength(1)
    return { response, errors: app.errors }
  }

  test("is told of refusals only, and the style's body is sent if it does not answer", async () => {
    const onRefused = vi.fn(async () => 'no answer')
    const { response } = await refusedWith(onRefused)
    expect([response.status, response.body.title]).toEqual([429, 'Too Many Requests'])
    expect(onRefused.mock.calls).toMatchObject([
      [{ allowed: false, retryAfterMs: 60_000 }, { path: '/again' }],
    ])
  })

  test('may answer with a page, whose status is 429 already', async () => {
    const { response, errors } = await refusedWith(async (_, { native }) => {
      await new Promise(setImmediate)
      return answers.page(native, '<p>Slow down</p>')
    })
    expect([response.status, response.type, response.text, errors]).toEqual([
      429,
      'text/html',
      '<p>Slow down</p>',
      [],
    ])
  })

  test('may redirect', async () => {
    const { response, errors } = await refusedWith((_, { native }) =>
      answers.redirect(native, 'http://127.0.0.1/wait'),
    )
    expect([response.status, response.headers.location, errors]).toEqual([302, 'http://127.0.0.1/wait', []])
  })

  test("may throw to the app's error handler", async () => {
    const error = new Error('too many')
    const { response, errors } = await refusedWith(() => {
      throw error
    })
    expect([response.status, errors]).toEqual([500, [error]])
  })

  test.each([undefined, 'route'])('never lets the request through by rejecting with %j', async (thrown) => {
    expect((await refusedWith(() => Promise.reject(thrown))).response.status).toBe(500)
  })
})

test.each([
  [{ onRefused: 'page.html' }, 'onRefused is'],
  [{ style: {} }, 'headers, body or both'],
  [{ style: { body: 'Slow down' } }, "style.body is 'Slow down'. Pass a function"],
  [{ style: { header: () => ({}), body: () => '' } }, 'unknown option header'],
  [{ ietfHeaders: true }, "'draft-6' or 'draft-7' or 'draft-10'"],
])('%o is refused at construction', (options, message) => {
  expect(() => rateLimit({ limit: 1, window: '1m', ...options })).toThrow(message)
})
