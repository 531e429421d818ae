import type { Watched } from './limiters.js'

/** Three numbers with dots between, or fewer with a wildcard; or hex digits with the colons of IPv6. */
const LIKE_ADDRESS = [
  /^\d{1,3}(\.(\d+|[*x]+)){2}([.\s,;:/-]|$)/i,
  /^\d{1,3}(\.\d+)?\.[*x]+(\/|$)/i,
  /^\[?([\da-f]{1,4}(:[\da-f]{1,4})+::|([\da-f]{1,4}:){6}|[\da-f]{0,4}::[\da-f:.]*([\]/%\s]|$))/i,
]

/** Reads text as people paste it. `range` is its one spelling, if it is an address or a CIDR. */
export function readPasted(written: string, all: readonly Watched[]) {
  const text = written.trim().replace(/^(["'`])(.+)\1$/s, '$2')
  const address = text.replace(/\p{Cf}|[,;]$/gu, '').replaceAll('[.]', '.')
  const isLikeAddress = LIKE_ADDRESS.some((pattern) => pattern.test(address))
  try {
    return {
      text,
      address,
      isLikeAddress,
      range: isLikeAddress ? all[0]?.limiter.previewBan(address).range : undefined,
    }
  } catch {
    return { text, address, isLikeAddress, range: undefined }
  }
}
