import type { Style } from '../styles/style.js'

/** The options of `rateLimit` that shape its responses. */
export interface ResponseOptions<Native = unknown> {
  /**
   * The headers, and the body of a refusal.
   * @default 'standard'
   */
  style?: 'standard' | 'getqr' | 'paybot' | Style<Native> | undefined
  /**
   * Adds `RateLimit` and `RateLimit-Policy`, as that draft of the IETF's defines them.
   * @default off
   */
  ietfHeaders?: 'draft-10' | false | undefined
}
