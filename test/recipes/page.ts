import { readdirSync, readFileSync } from 'node:fs'
import express from 'express'
import { onTestFinished, vi } from 'vitest'
import { listen } from '../support/listen.js'
import { runBlock } from '../support/run-block.js'

export interface Sending {
  headers?: Record<string, string>
  json?: unknown
}

/** Sends a request such as `'POST /login'`. */
export type Send = (target: string, sending?: Sending) => Promise<Response>

/** The names of all the manual's pages. */
export const PAGES = readdirSync(new URL('../../docs', import.meta.url), { recursive: true })
  .map(String)
  .filter((name) => name.endsWith('.md'))

export function readPage(name: string): string {
  return readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8')
}

/** The code blocks under each heading of a page that has any. */
export function blocksOf(page: string): Record<string, string[]> {
  const sections = page.split(/^## /m).map((section) => {
    const blocks = [...section.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code)
    return [section.slice(0, section.indexOf('\n')), blocks] as const
  })
  return Object.fromEntries(sections.filter(([, blocks]) => blocks.length > 0))
}

/** For the rest of the test. Timers still run. */
export function stopClock(): void {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
}

/** Runs a block as printed, and returns its exports. */
export async function exportsOf(block: string, own: Record<string, unknown> = {}) {
  const module = { exports: {} }
  await runBlock(block, { module, ...own })
  return module.exports
}

/**
 * Runs a block as printed, on a stopped clock, and serves its `app`. `own` is what the page leaves to
 * the reader. A request that the block does not answer gets a 200, or the status in its query.
 */
export async function serveBlock(block: string, own: Record<string, unknown> = {}): Promise<Send> {
  stopClock()
  const app = express()
  await runBlock(block, { app, ...own })
  app.use((req, res) => res.sendStatus(Number(req.query.status ?? 200)))

  const { url } = await listen(app)

  return async (target, { headers, json } = {}) => {
    const [method, path] = target.split(' ')
    const response = await fetch(url + path, {
      method,
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(json),
    })
    await response.clone().arrayBuffer()
    return response
  }
}

/** Sends `count` requests in turn, and counts their responses by status. */
export async function tally(count: number, send: (i: number) => Promise<Response>) {
  const statuses: Record<number, number> = {}
  for (let i = 0; i < count; i++) {
    const { status } = await send(i)
    statuses[status] = (statuses[status] ?? 0) + 1
  }
  return statuses
}

/** The status, then the limit, what remains and the wait, as far as they were sent. */
export function standing({ status, headers }: Response): string {
  const values = ['x-ratelimit-limit', 'x-ratelimit-remaining', 'retry-after'].map((name) =>
    headers.get(name),
  )
  return [status, ...values].filter((value) => value !== null).join(' ')
}
