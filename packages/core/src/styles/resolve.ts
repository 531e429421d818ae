import { invalid } from '../../../internal/src/check.js'
import type { ResponseOptions } from '../http/response-options.js'
import { getqrStyle } from './getqr.js'
import { paybotStyle } from './paybot.js'
import { standardStyle } from './standard.js'
import type { Style } from './style.js'

export function resolveStyle<Native>(style: ResponseOptions<Native>['style'] = 'standard'): Style<Native> {
  if (style === 'standard') return standardStyle
  if (style === 'getqr') return getqrStyle()
  if (style === 'paybot') return paybotStyle()
  if (typeof style?.headers === 'function' && typeof style.body === 'function') return style
  throw invalid(
    'style',
    style,
    "Use 'standard', 'getqr', 'paybot', or an object with the functions headers and body",
  )
}
