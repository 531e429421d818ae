// One suite of faults, on every shared store. `SEED` picks the schedule, `TIMES` runs so many, and `FAULT` leaves out
// the faults that do not have its text in their name.

import { expect, onTestFinished, test } from 'vitest'
import { seededRandom, seeds } from '../simulation/random.js'
import { scratchFiles } from '../support/sql-stores.js'
import { findingsIn } from './findings.js'
import { PLACES } from './places.js'
import { runSchedule } from './schedule.js'

const newFile = scratchFiles()

function own(thing) {
  onTestFinished(() => thing.stop())
  return thing
}

test.for(seeds(1).flatMap((seed) => Object.keys(PLACES).map((name) => [name, seed])))(
  'on %s, no promise is broken by schedule %i',
  { timeout: 300_000 },
  async ([name, seed]) => {
    const place = await PLACES[name](own, newFile())
    const history = await runSchedule(place, seededRandom(seed))
    const findings = await findingsIn(history, place.direct)
    expect(findings, findings.join('; ')).toEqual([])
    // The traffic did what the checks need of it.
    expect(history.thresholds.length).toBeGreaterThan(0)
  },
)
