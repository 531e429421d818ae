import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { detach, memoize } from './memo.js'

/** The first 96 bits of the text's SHA-256, as 24 hex digits. Redis is quicker with keys of up to 64 bytes. */
export const digest: (text: string) => string = memoize((text) =>
  detach(bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 12))),
)
