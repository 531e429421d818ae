import { styleText } from 'node:util'
import Table from 'cli-table3'
import { printable } from './wording.js'

export function bold(text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText('bold', text) : text
}

/** A number is aligned to the right. */
export type Cell = string | number

const BORDERS = 'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right'
  .concat(' left left-mid mid mid-mid right right-mid middle')
  .split(' ')

export function table(head: readonly string[], rows: readonly Cell[][]): string {
  const drawn = new Table({
    head: head.map(bold),
    colAligns: head.map((_, i) => (rows.some((row) => typeof row[i] === 'number') ? 'right' : 'left')),
    chars: Object.fromEntries(BORDERS.map((name) => [name, ''])),
    style: { head: [], border: [], 'padding-left': 2, 'padding-right': 0 },
  })
  for (const row of rows) drawn.push(row.map((cell) => printable(cell.toLocaleString('en'))))
  return drawn.toString().replace(/ +$/gm, '')
}

/** Prints `value` for programs if `--json` was given, and otherwise the text for people. */
export function print({ json }: { json?: boolean }, value: unknown, text: () => string): void {
  const unlimited = (_: string, field: unknown) => (field === Number.POSITIVE_INFINITY ? 'unlimited' : field)
  const output = json ? JSON.stringify(value, unlimited, 2).replace(/.+/g, printable) : text()
  process.stdout.write(`${output}\n`)
}

/** `fraction` is undefined where the total is unknown, as for a pipe. */
export type Progress = (label: string, fraction: number | undefined) => void

const BAR_WIDTH = 24
const REDRAW_MS = 100
const CLEAR_LINE = '\r\x1b[K'

/** Runs `work` with a progress bar on standard error, if that is a terminal. */
export async function withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  const { stderr } = process
  if (!stderr.isTTY) return work(() => {})
  let drawnAt = performance.now()
  try {
    return await work((label, fraction) => {
      if (performance.now() - drawnAt < REDRAW_MS) return
      drawnAt = performance.now()
      const done = Math.min(1, fraction ?? 0)
      const bar = `${'█'.repeat(done * BAR_WIDTH).padEnd(BAR_WIDTH, '░')} ${Math.floor(done * 100)}% `
      stderr.write(
        CLEAR_LINE + `${fraction === undefined ? '' : bar}${label}`.slice(0, (stderr.columns || 80) - 1),
      )
    })
  } finally {
    stderr.write(CLEAR_LINE)
  }
}
