// Holds load on two app processes while Redis fails in every way, then checks the bounds.
import { setTimeout as sleep } from 'node:timers/promises'
import { startChild } from '../child.js'
import { nowMs } from '../clock.js'
import { figure, printTable, progress } from '../report.js'
import { findingsOn, most, type Stretch, waitMs } from './findings.js'
import { holdLoad } from './load.js'
import { type Fault, FREEZE, RUN_S, startServers } from './schedule.js'
import { type Bound, measureSurges } from './surges.js'
import { type Addresses, DEADLINE_MS, LIMIT, type Status, WINDOW_MS } from './terms.js'

const APPS = 2
/** Until then, compiled code and the pools of sockets are still growing. */
const WARM_S = 21
const FLAT_MIB = 1

const { faults, addresses, stop } = await startServers()
const apps = Array.from({ length: APPS }, () =>
  startChild<Addresses, Status>(new URL('app.js', import.meta.url)),
)
const statuses = () => Promise.all(apps.map((app) => app.ask(addresses)))
const ports = (await statuses()).map(({ port }) => port)
const startMs = nowMs()
const at = (seconds: number) => startMs + seconds * 1000
const reach = (seconds: number) => sleep(Math.max(0, at(seconds) - nowMs()))

async function suffer(fault: Fault): Promise<Stretch> {
  await reach(fault.atS)
  if (fault.inject) progress(`${fault.atS} s, ${fault.topology}: ${fault.name}`)
  await fault.inject?.()
  const next = faults.find(({ topology, atS }) => topology === fault.topology && atS > fault.atS)
  return { fault, fromMs: at(fault.atS), toMs: at(next?.atS ?? RUN_S), healedMs: nowMs() }
}

// A reading pauses the app to collect garbage, so none is taken while a deadline is running.
const readAt = (seconds: number) => reach(seconds).then(statuses)
const [{ sent, answers, failures }, stretches, warm, frozen, stillFrozen] = await Promise.all([
  holdLoad(ports, at(RUN_S)),
  Promise.all(faults.map(suffer)),
  readAt(WARM_S),
  readAt(FREEZE.fromS + 2),
  readAt(FREEZE.fromS + FREEZE.forS - 1),
])
const final = await statuses()
for (const app of apps) app.stop()
await stop()

const happenings = final.map((status) => status.happenings)
const findings = stretches.map((stretch) => findingsOn(stretch, answers, happenings))
const boundOfAll = ({ inject }: Fault) => (inject ? APPS * LIMIT : LIMIT)
printTable(
  `${APPS} processes, ${figure(sent / RUN_S)} requests a second for ${RUN_S} s, a limit of ${LIMIT} in ${WINDOW_MS} ms`,
  [
    'Redis',
    'Fault',
    'Most in a window, one process',
    'Both',
    'Longest wait',
    'Outages',
    'In use again after',
  ],
  findings.map(({ fault, peakOfOne, peakOfAll, longestWaitMs, outages, recoveryMs }) => [
    fault.topology,
    fault.name,
    `${peakOfOne} of ${LIMIT}`,
    `${peakOfAll} of ${boundOfAll(fault)}`,
    `${figure(longestWaitMs)} ms`,
    `${outages}`,
    outages > 0 ? `${figure(recoveryMs)} ms` : '',
  ]),
)

const heapMib = ({ heapBytes }: Status) => heapBytes / 2 ** 20
printTable(
  'Each process, after collecting garbage',
  ['At', 'Heap, MiB', "Commands in the single server's client"],
  [warm, frozen, stillFrozen, final].map((reading) => [
    `${Math.round(((reading[0] as Status).atMs - startMs) / 1000)} s`,
    reading.map((status) => heapMib(status).toFixed(1)).join(', '),
    reading.map(({ queued }) => queued).join(', '),
  ]),
)

const growth = (from: Status[], to: Status[], measure: (status: Status) => number) =>
  most(to.map((status, i) => measure(status) - measure(from[i] as Status)))
const afterTrip = answers.filter((answer) => answer.afterTrip)
const bounds: Bound[] = [
  ['Requests not answered with 200 or 429', sent - answers.length, 0],
  ['Most admitted in a window by one process', most(findings.map(({ peakOfOne }) => peakOfOne)), LIMIT],
  [
    'Admitted over the bound by both',
    most(findings.map(({ peakOfAll, fault }) => peakOfAll - boundOfAll(fault))),
    0,
  ],
  ['Longest wait, ms', most(answers.map(waitMs)), DEADLINE_MS + 100],
  [
    `Requests that waited with the breaker open (of ${afterTrip.length}; the slowest took ${figure(most(afterTrip.map(waitMs)))} ms)`,
    afterTrip.filter(({ yielded }) => yielded).length,
    0,
  ],
  ['Outages reported for one fault', most(findings.map(({ outages }) => outages)), 1],
  ['From reconnection until Redis is in use, ms', most(findings.map(({ recoveryMs }) => recoveryMs)), 1000],
  ['Heap growth once warm, MiB', growth(warm, final, heapMib), FLAT_MIB],
  ['Heap growth while frozen, MiB', growth(frozen, stillFrozen, heapMib), FLAT_MIB],
  ["Growth of the client's queue while frozen", growth(frozen, stillFrozen, ({ queued }) => queued), 0],
  ...(await measureSurges()),
]
printTable(
  'Bounds',
  ['Measure', 'Found', 'At most', 'Met'],
  bounds.map(([what, found, atMost]) => [
    what,
    figure(found),
    figure(atMost),
    found <= atMost ? 'yes' : 'NO',
  ]),
)
for (const failure of new Set(failures)) console.log(`\nA request failed: ${failure}`)
if (bounds.some(([, found, atMost]) => found > atMost)) process.exitCode = 1
