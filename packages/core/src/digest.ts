import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { detach, memoize } from './memo.js'

const ENTRY_BYTES = 150
const NOT_UTF8 = Uint8Array.of(0xff)

/** The first 96 bits of the text's SHA-256, as 24 hex digits. Redis is quicker with keys of up to 64 bytes. */
export const digest: (text: string) => string = memoize(ENTRY_BYTES, (text) =>
  detach(bytesToHex(sha256(bytesOf(text)).slice(0, 12))),
)

/** UTF-8 would spell all lone surrogates alike, so text with one is escaped, after a byte that UTF-8 never has. */
function bytesOf(text: string): Uint8Array {
  return text.isWellFormed() ? utf8ToBytes(text) : concatBytes(NOT_UTF8, utf8ToBytes(JSON.stringify(text)))
}
