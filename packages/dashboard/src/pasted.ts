import type { Watched } from './limiters.js'

/** Three or more numbers with dots between, or fewer with a wildcard; or hex digits with the colons of IPv6. */
const LIKE_ADDRESS =
  /^(\d+(\.(\d+|[*x]+)){2,}\.?|\d+(\.\d+)?\.(\*|x+)|\[?(?=.*::|(.*:){6})[\da-f:.*]+(%\w+)?\]?)(:\d*)?(\s*[/-].*)?$/i

/** Reads text as people paste it. `range` is its one spelling, if it is an address or a CIDR. */
export function readPasted(written: string, all: readonly Watched[]) {
  const text = written.trim().replace(/^(["'`])(.+)\1$/s, '$2')
  const address = text.replace(/[,;]$/, '')
  const isLikeAddress = LIKE_ADDRESS.test(address)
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
