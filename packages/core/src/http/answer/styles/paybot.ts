import { type Awaitable, run, type Steps } from '../../../../../internal/src/awaitable.js'
import { checkFunction, checkKeys } from '../../../../../internal/src/check.js'
import { countsSlots } from '../../../../../internal/src/counting.js'
import type { Decision } from '../../../charge/decision.js'
import type { RateLimitRequest } from '../../../rules/request.js'
import { standardStyle } from './standard.js'
import { type Style, toSeconds } from './style.js'

/** A Russian noun in the accusative, as it goes with 1, with 2 and with 5. */
type Forms = readonly [one: string, few: string, many: string]

const REQUESTS: Forms = ['запрос', 'запроса', 'запросов']
const CONCURRENT_REQUESTS: Forms = ['одновременный запрос', 'одновременных запроса', 'одновременных запросов']
const SECONDS: Forms = ['секунду', 'секунды', 'секунд']
const PERIODS = { day: 'день', week: 'неделю', month: 'месяц' }
const UNITS: readonly [ms: number, Forms][] = [
  [86_400_000, ['день', 'дня', 'дней']],
  [3_600_000, ['час', 'часа', 'часов']],
  [60_000, ['минуту', 'минуты', 'минут']],
  [1000, SECONDS],
  [1, ['миллисекунду', 'миллисекунды', 'миллисекунд']],
]

export interface PaybotStyleOptions<Native = unknown> {
  /**
   * The app's own id for a request, for `request_id` in an error body.
   * @default `req_` and a fresh random id
   */
  requestId?: ((request: RateLimitRequest<Native>) => Awaitable<string | undefined>) | undefined
}

/** PayBot's responses: Reset in Unix seconds, and refusals explained in Russian. */
export function paybotStyle<Native = unknown>(options: PaybotStyleOptions<Native> = {}): Style<Native> {
  checkKeys('the options of paybotStyle', options, ['requestId'])
  const requestId = checkFunction('requestId', options.requestId)

  function* body(decision: Decision, request: RateLimitRequest<Native>): Steps<unknown> {
    const down = decision.reason === 'unavailable'
    const id = yield requestId?.(request)
    return {
      error: {
        type: 'rate_limit_error',
        code: down ? 'service_unavailable' : 'rate_limit_exceeded',
        message: messageOf(decision),
        request_id: id || `req_${crypto.randomUUID().replaceAll('-', '')}`,
      },
    }
  }

  return { headers: standardStyle.headers, body: (decision, request) => run(body(decision, request)) }
}

function messageOf({ reason, limit, windowMs, period, retryAfterMs }: Decision): string {
  const rate = countsSlots({ windowMs })
    ? counted(limit, CONCURRENT_REQUESTS)
    : `${counted(limit, REQUESTS)} в ${period ? PERIODS[period] : duration(windowMs)}`
  if (reason === 'never') return `Запрос не укладывается в лимит ${rate}.`
  if (retryAfterMs === Number.POSITIVE_INFINITY) return 'Доступ заблокирован.'
  const retry = `Повторите через ${counted(toSeconds(retryAfterMs), SECONDS)}.`
  if (reason === 'banned') return `Доступ временно заблокирован. ${retry}`
  return reason === 'unavailable'
    ? `Сервис временно недоступен. ${retry}`
    : `Превышен лимит ${rate}. ${retry}`
}

/** In the largest unit that divides it: «минуту», «2 минуты», «90 секунд». */
function duration(ms: number): string {
  const [unitMs, forms] = UNITS.find(([unitMs]) => ms % unitMs === 0) as [number, Forms]
  return ms === unitMs ? forms[0] : counted(ms / unitMs, forms)
}

let plurals: Intl.PluralRules | undefined

function counted(count: number, [one, few, many]: Forms): string {
  plurals ??= new Intl.PluralRules('ru')
  const category = plurals.select(count)
  return `${count} ${category === 'one' ? one : category === 'few' ? few : many}`
}
