import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { type Change, change, useRead } from './calls.js'
import type { Parameters } from './place.js'

export interface Field {
  name: string
  label: string
  /** Each choice's label, by its value. Without these, the field takes text. */
  choices?: ReadonlyMap<string, string>
  placeholder?: string
}

/** What a form shows and will do, given what has been entered. */
export type Form = (values: Record<string, string>) => {
  title: string
  /** The values of fields that have a default, with what has been entered in its place. */
  defaults?: Record<string, string>
  rows: Field[][]
  /** The change in a sentence. Undefined while a field is missing or wrong, and `hint` then says which. */
  effect: string | undefined
  hint?: string
  call: Change
  parameters: Parameters
  button: string
  done: string
}

export type Ask = (form: Form) => void

const TYPING_MS = 200

/** Says what a change will do, and makes it once confirmed. `onClose` gets what to tell the operator. */
export function OpenForm({ form, onClose }: { form: Form; onClose: (told?: string) => void }) {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  const [values, setValues] = useState<Record<string, string>>({})
  const [progress, setProgress] = useState<{ isBusy?: boolean; error?: string }>({})
  const [accepted, setAccepted] = useState<string>()
  const { title, defaults, rows, effect, hint, call, parameters, button, done } = form(values)

  const ip = call === 'ban' && effect ? parameters.ip : undefined
  const reach = useRead('reach', ip ? { ip } : undefined, TYPING_MS)
  const isChecked = !ip || (reach.isCurrent && !reach.error)
  const warnings = (isChecked && ip && reach.data?.warnings) || []
  const isReady = effect && isChecked && (warnings.length === 0 || accepted === ip) && !progress.isBusy
  const error = reach.error ?? progress.error

  useLayoutEffect(() => dialog.current?.showModal(), [])

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault()
    if (!isReady) return
    setProgress({ isBusy: true })
    try {
      const { changed, remark = '' } = await change(call, parameters)
      dialog.current?.close()
      onClose(changed ? `${done} ${remark}` : `There was nothing to ${button.toLowerCase()}.`)
    } catch (error) {
      setProgress({ error: (error as Error).message })
    }
  }

  function enter(name: string, value: string): void {
    setValues((before) => ({ ...before, [name]: value }))
    setProgress(({ isBusy }) => ({ isBusy }))
  }

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={() => onClose()}>
      <form onSubmit={onSubmit}>
        <h2 id={titleId}>{title}</h2>
        {rows.map((fields) => (
          <div class="fields" key={fields[0]?.name}>
            {fields.map((field) => (
              <Input
                key={field.name}
                field={field}
                value={defaults?.[field.name] ?? values[field.name] ?? ''}
                enter={enter}
              />
            ))}
          </div>
        ))}
        <p class={effect ? 'effect' : 'effect soft'} aria-live="polite">
          {effect ?? hint}
          {isChecked && ip && reach.data?.range !== ip && ` It covers ${reach.data?.range}.`}
        </p>
        {warnings.length > 0 && (
          <div class="notice caution" role="alert">
            {warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
            <label class="consent">
              <input
                type="checkbox"
                checked={accepted === ip}
                onChange={({ currentTarget }) => setAccepted(currentTarget.checked ? ip : undefined)}
              />
              Ban it all the same
            </label>
          </div>
        )}
        {error && (
          <p class="notice bad" role="alert">
            {error}
          </p>
        )}
        <div class="actions">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class={call === 'ban' ? 'danger' : 'primary'} disabled={!isReady}>
            {button}
          </button>
        </div>
      </form>
    </dialog>
  )
}

interface InputProps {
  field: Field
  value: string
  enter: (name: string, value: string) => void
}

function Input({ field: { name, label, choices, placeholder }, value, enter }: InputProps) {
  const id = useId()
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {choices ? (
        <select id={id} value={value} onChange={({ currentTarget }) => enter(name, currentTarget.value)}>
          {[...choices].map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          value={value}
          placeholder={placeholder}
          maxLength={500}
          autocomplete="off"
          autocapitalize="off"
          onInput={({ currentTarget }) => enter(name, currentTarget.value)}
        />
      )}
    </div>
  )
}
