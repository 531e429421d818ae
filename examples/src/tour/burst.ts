import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'

const HEADERS = ['X-RateLimit-Limit', 'X-RateLimit-Remaining', 'X-RateLimit-Reset', 'Retry-After']
const COLUMNS = ['Request', 'Status', ...HEADERS]

/** Sends one request more than `limit`, and prints the first three responses and the last two. */
export async function burst(url: string, headers: Record<string, string>, limit: number): Promise<void> {
  printRow(COLUMNS)
  for (let n = 1; n <= limit + 1; n++) {
    const [response] = (await once(get(url, { headers }), 'response')) as [IncomingMessage]
    const body = await text(response)
    const values = HEADERS.map((name) => response.headers[name.toLowerCase()] ?? '')

    if (n <= 3 || n >= limit) printRow([n, response.statusCode, ...values])
    else if (n === 4) printRow(['...'])
    if (response.statusCode === 429) return console.log(`\n  ${body}`)
  }
}

function printRow(cells: unknown[]): void {
  console.log(
    `  ${cells.map((cell, i) => String(cell).padEnd(COLUMNS[i]?.length ?? 0)).join('  ')}`.trimEnd(),
  )
}
