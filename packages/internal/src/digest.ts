import { sha256Hex } from '#sha256'

/** The first 96 bits of the text's SHA-256, as 24 hex digits. */
export function digest(text: string): string {
  return sha256Hex(text.isWellFormed() ? text : escaped(text)).slice(0, 24)
}

/** UTF-8 would spell all lone surrogates alike, so text with one is escaped, after a byte that UTF-8 never has. */
function escaped(text: string): Uint8Array {
  const bytes = new TextEncoder().encode(` ${JSON.stringify(text)}`)
  bytes[0] = 0xff
  return bytes
}
