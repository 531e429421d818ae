import { shielded } from '../../internal/src/awaitable.js'
import { sleep } from './alarm.js'
import { type Call, isReplayable } from './call.js'
import type { Settings } from './options.js'
import type { Answer, Pacer } from './pacer.js'
import { discard, fetchKeepingKey, RedirectError } from './redirects.js'

const FIRST_BACKOFF_MS = 1000

export interface RetryPolicy {
  /** Whether the call may be sent again when the server may already have acted on it. */
  repeatable: boolean
  maxJitterMs: number
}

type Outcome = Partial<Answer> & { error?: unknown }

export async function sendWithRetries(
  call: Call,
  policy: RetryPolicy,
  pacer: Pacer,
  settings: Settings,
): Promise<Response> {
  const { method, signal } = call.init
  for (let attempt = 1; ; attempt++) {
    const turn = await pacer.awaitTurn(call, { isRetry: attempt > 1 })
    const outcome: Outcome = await fetchKeepingKey(settings.fetch, call)
      .then(turn.answered)
      .catch((error) => {
        turn.lost()
        return { error }
      })

    const { response, error, askedWaitMs } = outcome
    const waitMs = askedWaitMs ?? FIRST_BACKOFF_MS * 2 ** (attempt - 1)
    const canGoOn = attempt <= settings.retries && waitMs <= settings.maxWaitMs && isReplayable(call)
    if (!canGoOn || !deservesRetry(outcome, policy)) {
      if (response) return response
      throw error
    }

    if (response) discard(response)
    signal?.throwIfAborted()
    const delayMs = waitMs + Math.floor(Math.random() * policy.maxJitterMs)
    shielded(() => settings.onRetry({ attempt, delayMs, method, url: call.url.href, response, error }))
    await sleep(delayMs, signal)
  }
}

function deservesRetry({ response, error }: Outcome, { repeatable }: RetryPolicy): boolean {
  if (!response) return repeatable && !(error instanceof RedirectError)
  // A refused call did nothing, unless it was carried out and only the page it redirected to was refused.
  if (response.status === 429) return repeatable || !response.redirected
  return repeatable && response.status >= 500
}
