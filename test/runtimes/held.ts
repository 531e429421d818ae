import { get } from 'node:http'
import { expect as sharedExpect } from 'vitest'
import type { Host } from './hosts.js'

export const CLIENT = '203.0.113.7'

/** Watches and steers one caller of the app's `/held` routes. A concurrent test has to give its own `expect`. */
export function callerOf({ url }: Pick<Host, 'url'>, expect = sharedExpect) {
  const who = crypto.randomUUID()
  const headers = { 'cf-connecting-ip': CLIENT }
  const urlOf = (path: string) => `${url}${path}?who=${who}`

  async function ask(path: string, method = 'GET') {
    const response = await fetch(urlOf(path), { method, headers, redirect: 'manual' })
    return { status: response.status, headers: response.headers, text: await response.text() }
  }
  const state = async () => JSON.parse((await ask('/state')).text)

  return {
    who,
    ask,
    state,
    reaches: (expected: object) => expect.poll(state, { timeout: 15_000 }).toMatchObject(expected),
    letGo: () => ask('/let-go', 'POST'),
    /** A request on a connection of its own, to be cut. */
    open: (path: string) => get(urlOf(path), { agent: false, headers }).on('error', () => {}),
  }
}
