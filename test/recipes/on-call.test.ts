import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import express from 'express'
import { rateLimit } from 'slidegate/express'
import { expect, onTestFinished, test, vi } from 'vitest'
import { workspace } from '../cli/run.js'
import { listen } from '../support/listen.js'
import { startRedis } from '../support/redis-server.js'
import { commandsOf } from './commands.js'
import { blocksOf, exportsOf, readPage, standing, tally } from './page.js'

const PAGE = 'guides/on-call.md'
const { folder, run } = workspace()

test("the guide's commands find, ban, explain and free a scraper", { timeout: 120_000 }, async () => {
  const redis = await startRedis()
  onTestFinished(redis.stop)
  const env = { REDIS_URL: redis.url }
  const [config] = blocksOf(readPage(PAGE))['Before you are paged']
  writeFileSync(join(folder, 'limits.js'), config)
  const limiter = rateLimit({ ...(await exportsOf(config, { process: { env } })).default, logger: false })
  const { url } = await listen(express().use(limiter, (_req, res) => res.end()))
  const send = () => fetch(url, { headers: { 'X-Forwarded-For': '203.0.113.7' } })
  const say = async (args) => (await run(args, '', env)).stdout
  const soon = (pattern) => vi.waitFor(async () => expect(standing(await send())).toMatch(pattern), 10_000)
  const [top, ban, tighten, loosen, why, ...remedies] = commandsOf(PAGE)

  expect(await tally(120, send)).toEqual({ 200: 100, 429: 20 })
  await limiter.flush()
  expect(await say(top)).toMatch(/203\.0\.113\.7.*120/)
  await say(tighten)
  await soon(/^429 20 0 /)
  expect(await say(top)).toMatch(/Changed to 20 per minute, until .* database is slow/)
  await say(loosen)
  await soon(/^429 100 0 /)
  await say(ban)
  await soon(/^429 3\d\d\d$/)
  expect(await say(why)).toContain('scraping')
  for (const remedy of remedies) expect(await run(remedy, '', env)).toMatchObject({ code: 0 })
  await soon(/^200 500 49\d$/)
})
