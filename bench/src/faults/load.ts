import { Agent, get } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { nowMs } from '../clock.js'
import { TOPOLOGIES, type Topology, type Trace } from './terms.js'

const TICK_MS = 10
/** Every other request is for a hot key, which is always at its limit. The rest always have room. */
const HOT_KEYS = 3
const COOL_KEYS = 100
const GIVE_UP_MS = 5000

export interface Answer extends Trace {
  app: number
  topology: Topology
  key: string
  admitted: boolean
}

export const hotKey = (index: number) => `hot${index % HOT_KEYS}`

/** Sends at a steady rate whether or not answers come, as the public does. */
export async function holdLoad(ports: number[], untilMs: number) {
  const agent = new Agent({ keepAlive: true })
  const answers: Answer[] = []
  const failures: string[] = []
  let sent = 0
  let ended = 0

  function send(app: number, topology: Topology, key: string): void {
    sent++
    const target = { host: '127.0.0.1', port: ports[app], path: `/${topology}/${key}` }
    const request = get({ ...target, agent, timeout: GIVE_UP_MS }, (response) => {
      const { statusCode, headers } = response.resume()
      if (statusCode !== 200 && statusCode !== 429) return void failures.push(`status ${statusCode}`)
      const trace: Trace = JSON.parse(String(headers['x-trace']))
      answers.push({ ...trace, app, topology, key, admitted: statusCode === 200 })
    })
    request.on('error', ({ message }) => failures.push(message))
    request
      .on('timeout', () => request.destroy(new Error(`no answer in ${GIVE_UP_MS} ms`)))
      .on('close', () => ended++)
  }

  for (let tick = 0, dueMs = nowMs(); dueMs < untilMs; tick++, dueMs += TICK_MS) {
    if (dueMs > nowMs()) await sleep(dueMs - nowMs())
    for (const app of ports.keys()) {
      for (const topology of TOPOLOGIES) {
        send(app, topology, hotKey(tick))
        send(app, topology, `cool${tick % COOL_KEYS}`)
      }
    }
  }
  while (ended < sent) await sleep(TICK_MS)
  agent.destroy()
  return { sent, answers, failures }
}
