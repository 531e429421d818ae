import { closeSync, openSync, readSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { fileError } from '../failure.js'
import type { Progress } from '../terminal.js'
import { counted } from '../wording.js'
import { FORMATS, parseLine } from './formats.js'
import { readLines } from './lines.js'
import type { Traffic } from './traffic.js'

export interface Reading {
  /** Lines that were no HTTP request. Blank ones do not count. */
  skipped: number
  notes: string[]
}

/** Adds the requests of each file to `traffic`. `-` is standard input. */
export async function readLogs(
  files: readonly string[],
  traffic: Traffic,
  progress: Progress,
): Promise<Reading> {
  const sizes = await Promise.all(files.map(sizeOf))
  const totalBytes = sizes.reduce((sum, size) => sum + size, 0)
  const reading: Reading = { skipped: 0, notes: [] }
  let doneBytes = 0

  async function* counting(chunks: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      doneBytes += chunk.length
      yield chunk
    }
  }

  for (const file of files) {
    const name = file === '-' ? 'standard input' : file
    const source = counting(file === '-' ? process.stdin : chunksOf(file))
    const before = { requests: traffic.length, skipped: reading.skipped }
    for await (const lines of linesOf(name, source, reading)) {
      for (const line of lines) {
        // This also takes off a byte-order mark.
        const text = line?.trim()
        const entry = text && parseLine(text)
        if (entry) traffic.add(entry)
        else if (text !== '') reading.skipped++
      }
      const fraction = doneBytes / totalBytes
      progress(
        `Reading: ${counted(traffic.length, 'request')}`,
        Number.isNaN(fraction) ? undefined : fraction,
      )
    }

    // A log that has just been rotated is empty, and no fault among others.
    const mayBeEmpty = reading.skipped === before.skipped && files.length > 1
    if (traffic.length === before.requests && !mayBeEmpty) throw unreadable(name)
  }
  if (traffic.length === 0) throw unreadable('any file')
  return reading
}

/** The command has nothing else to do meanwhile, so it does not wait for another thread to read each chunk. */
function* chunksOf(file: string): Generator<Buffer> {
  const descriptor = openSync(file, 'r')
  try {
    while (true) {
      const chunk = Buffer.allocUnsafe(2 ** 16)
      const size = readSync(descriptor, chunk)
      if (size === 0) return
      yield chunk.subarray(0, size)
    }
  } finally {
    closeSync(descriptor)
  }
}

async function* linesOf(name: string, source: AsyncIterable<Buffer>, { notes }: Reading) {
  try {
    yield* readLines(source)
  } catch (error) {
    if (Object(error).code !== 'Z_BUF_ERROR') throw fileError('read', name, error)
    notes.push(`${name} is a gzip file that was cut short, so its last requests are missing.`)
  }
}

/** NaN for a pipe. */
async function sizeOf(file: string): Promise<number> {
  if (file === '-') return Number.NaN
  const stats = await stat(file).catch((error) => Promise.reject(fileError('read', file, error)))
  return stats.isFile() ? stats.size : Number.NaN
}

function unreadable(name: string): Error {
  return new Error(`found no request in ${name}. The formats are ${FORMATS}, plain or gzipped.`)
}
