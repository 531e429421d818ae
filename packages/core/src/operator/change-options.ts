// What every change by an operator has in common.

import { misplaced } from '../../../internal/src/check.js'

export interface ChangeOptions {
  /**
   * For other operators, in at most 500 characters. The change's event has it.
   * @default none
   */
  note?: string | undefined
}

const LONGEST_NOTE = 500

export function noteIn({ note: given }: ChangeOptions): string | null {
  const note = given ?? null
  if (note === null || (typeof note === 'string' && note.length <= LONGEST_NOTE)) return note
  throw misplaced('note', note, `Use text of at most ${LONGEST_NOTE} characters`)
}
