import { useEffect, useState } from 'preact/hooks'
import { type Change, UnsureError, useRead } from './calls.js'
import type { Parameters } from './place.js'

/** A change that was sent, and whose form was closed with no sure answer. */
export interface Pending {
  title: string
  call: Change
  parameters: Parameters
  /** Resolves to what to tell the operator. */
  outcome: Promise<string>
}

/** Says that the change may still take effect, and then whether it has. */
export function PendingNotice({ pending, onDismiss }: { pending: Pending; onDismiss: () => void }) {
  const { title, call, parameters, outcome } = pending
  const [answer, setAnswer] = useState<{ told?: string; isUnsure?: boolean }>({})
  useEffect(() => {
    outcome.then(
      (told) => setAnswer({ told }),
      (error) =>
        setAnswer(
          error instanceof UnsureError ? { isUnsure: true } : { told: `It was not made. ${error.message}` },
        ),
    )
  }, [outcome])
  const { data, error } = useRead('landed', answer.isUnsure ? { ...parameters, change: call } : undefined)

  // Later changes must not rewrite what became of this one.
  useEffect(() => {
    if (data?.hasLanded) setAnswer({ told: 'It has taken effect.' })
  }, [data])

  function state(): string {
    if (answer.told) return answer.told
    if (!data || data.hasLanded || error)
      return 'It was sent, and may still take effect. This will say when that is known.'
    if (data.hasLanded === undefined)
      return 'The store answers again, but cannot say whether it took effect. Look at the count.'
    return 'The store answers again, and it has not taken effect.'
  }

  return (
    <div class="notice caution row" role="alert">
      <p>
        <b>{title}.</b> {state()}
      </p>
      <button type="button" onClick={onDismiss}>
        Dismiss
      </button>
    </div>
  )
}
