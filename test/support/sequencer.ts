import { relative } from 'node:path'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

/** Small but slow. By size it would start late, and could still be running when the faults begin. */
const FIRST = ['test/lifetime.test.ts']

/**
 * The fault suite holds the stores to their default deadlines, which it misses on starved cores. So it comes at the
 * end, beside only a file that waits for a lease. Left to its cache, Vitest would start it first, beside the installs.
 */
const LAST = ['test/faults/faults.test.ts', 'test/stores/contract.test.ts']

/** Between those, Vitest's order holds: large files first, or those that were slow last time. */
export class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const placeOf = ({ moduleId }: TestSpecification) => {
      const path = relative(this.ctx.config.root, moduleId)
      return FIRST.includes(path) ? -1 : LAST.indexOf(path) + 1
    }
    return (await super.sort(files)).sort((a, b) => placeOf(a) - placeOf(b))
  }
}
