import type { RequestHandler } from 'express'
import { memoryStore } from 'slidegate'
import { describe, expect, test, vi } from 'vitest'
import { blocksOf, readPage, serveBlock, standing, tally } from './page.js'

const {
  'Count failed attempts': [login],
  'Make lockouts grow': [steps],
} = blocksOf(readPage('guides/logins.md'))
const growing = login.replace(/^const accountRules = .*?^\}\)/ms, steps)

const MINUTE = 60_000

describe('login protection', () => {
  async function serveLogin() {
    const logIn: RequestHandler = (req, res) => res.sendStatus(req.body.password === 'right' ? 200 : 401)
    const redeemResetToken = ({ token }: { token: string }) => token === 'good' && { email: 'Ann@a.test' }
    const send = await serveBlock(login, { store: memoryStore(), logIn, redeemResetToken })
    return {
      attempt: (password: string, email = 'ann@a.test') => send('POST /login', { json: { email, password } }),
      reset: (token: string) => send('POST /password-reset', { json: { token } }),
    }
  }

  test('counts failures only, and a success does not wipe them', async () => {
    const { attempt } = await serveLogin()
    expect(await tally(4, () => attempt('wrong'))).toEqual({ 401: 4 })
    expect(await tally(30, () => attempt('right'))).toEqual({ 200: 30 })
    expect(await tally(2, () => attempt('wrong'))).toEqual({ 401: 1, 429: 1 })
  })

  test('holds parallel guesses to five', async () => {
    const { attempt } = await serveLogin()
    const responses = await Promise.all(Array.from({ length: 15 }, () => attempt('wrong')))
    expect(responses.filter(({ status }) => status === 401)).toHaveLength(5)
  })

  test('locks that account for an hour, however it is spelt', async () => {
    const { attempt } = await serveLogin()
    await tally(5, () => attempt('wrong'))
    expect(standing(await attempt('right', ' ANN@a.test'))).toBe('429 5 0 3600')
    expect((await attempt('right', 'bob@a.test')).status).toBe(200)

    vi.advanceTimersByTime(59 * MINUTE)
    expect(standing(await attempt('right'))).toBe('429 5 0 60')
    vi.advanceTimersByTime(MINUTE)
    expect((await attempt('right')).status).toBe(200)
  })

  test('stops one address that tries many accounts', async () => {
    const { attempt } = await serveLogin()
    expect(await tally(21, (i) => attempt('wrong', `${i}@a.test`))).toEqual({ 401: 20, 429: 1 })
  })

  test('lifts the lockout on a password reset', async () => {
    const { attempt, reset } = await serveLogin()
    await tally(6, () => attempt('wrong'))
    expect((await reset('bad')).status).toBe(403)
    expect((await attempt('right')).status).toBe(429)
    expect((await reset('good')).status).toBe(204)
    expect((await attempt('right')).status).toBe(200)
  })
})

test('lockouts grow from a minute to an hour to a day', async () => {
  const send = await serveBlock(growing, {
    store: memoryStore(),
    logIn: (_req, res) => res.sendStatus(401),
    redeemResetToken: () => ({ email: 'ann@a.test' }),
  })
  const guess = () => send('POST /login', { json: { email: 'ann@a.test' } })
  for (const seconds of [60, 3600, 60, 86_400]) {
    expect(await tally(5, guess)).toEqual({ 401: 5 })
    expect(standing(await guess())).toMatch(new RegExp(`^429 .* ${seconds}$`))
    if (seconds < 86_400) vi.advanceTimersByTime(seconds * 1000)
  }
  expect([(await send('POST /password-reset', { json: {} })).status, (await guess()).status]).toEqual([
    204, 401,
  ])
})
