import { execFileSync } from 'node:child_process'
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { figure, printTable, progress } from './report.js'

const BIN = fileURLToPath(new URL('packages/cli/bin.js', import.meta.resolve('slidegate/package.json')))
const SIZES = [1_000_000, 5_000_000]
const BATCH = 10_000
const AGENT =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 Safari/537.36'

/** 100 requests a second, up to 5 s out of order, each to a new path. A client stays about 20 minutes, and one floods. */
function line(i: number): string {
  const client = i % 50 === 0 ? 0 : Math.floor(i / 60 + 2000 * Math.random() ** 4)
  const [, day, month, year, time] = new Date(1.8e12 + i * 10 - Math.random() * 5000).toUTCString().split(' ')
  const stamp = `${day}/${month}/${year}:${time} +0000`
  return `10.${client >> 16}.${(client >> 8) & 255}.${client & 255} - - [${stamp}] "GET /v1/orders/${i} HTTP/1.1" 200 512 "-" "${AGENT}"\n`
}

/** Times the whole command, from its start to its report. */
export async function benchReplay(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'slidegate-replay-'))
  const log = join(folder, 'access.log')
  const rows: string[][] = []
  let written = 0
  try {
    for (const size of SIZES) {
      progress(`replay: ${figure(size)} lines`)
      for (; written < size; written += BATCH)
        appendFileSync(log, Array.from({ length: BATCH }, (_, i) => line(written + i)).join(''))
      const startedAt = performance.now()
      const args = [
        '--max-old-space-size=512',
        BIN,
        'replay',
        log,
        '--limit',
        '60',
        '--window',
        '1m',
        '--json',
      ]
      const { requests, refused } = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))
      const seconds = (performance.now() - startedAt) / 1000
      rows.push([requests, refused, seconds, requests / seconds].map(figure))
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
  printTable(
    'Replaying a combined log, in a 512 MB heap',
    ['Lines', 'Refused', 'Seconds', 'Lines a second'],
    rows,
  )
}
