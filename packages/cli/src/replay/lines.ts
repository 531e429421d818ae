import { pipeline, Readable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import { createGunzip } from 'node:zlib'

const LONGEST_LINE = 2 ** 20

/**
 * The lines of a plain or gzipped log, a batch at a time. A line that is too long is never held whole, and
 * comes as `undefined`.
 */
export async function* readLines(source: AsyncIterable<Buffer>): AsyncGenerator<(string | undefined)[]> {
  const [mark, bytes] = await withMark(await unzipped(source))
  // Windows PowerShell writes UTF-16 when output is sent to a file.
  const decoder = new StringDecoder(mark === 'fffe' ? 'utf16le' : 'utf8')
  let rest: string | undefined = ''
  for await (const chunk of bytes) {
    const lines: (string | undefined)[] = decoder.write(chunk).replaceAll('\r', '\n').split('\n')
    const first: string | undefined = rest === undefined ? undefined : rest + lines[0]
    lines[0] = first !== undefined && first.length <= LONGEST_LINE ? first : undefined
    rest = lines.pop()
    yield lines
  }
  yield [rest]
}

async function unzipped(source: AsyncIterable<Buffer>): Promise<AsyncIterable<Buffer>> {
  const [mark, bytes] = await withMark(source)
  // An error reaches whoever reads the last stream.
  return mark === '1f8b'
    ? pipeline(Readable.from(bytes), createGunzip({ chunkSize: 2 ** 16 }), () => {})
    : bytes
}

/** The first two bytes in hex, and then all the bytes. */
async function withMark(source: AsyncIterable<Buffer>): Promise<[string, AsyncIterable<Buffer>]> {
  const chunks = source[Symbol.asyncIterator]()
  const first: Buffer = (await chunks.next()).value ?? Buffer.alloc(0)
  async function* all() {
    yield first
    yield* { [Symbol.asyncIterator]: () => chunks }
  }
  return [first.toString('hex', 0, 2), all()]
}
