import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { type Change, change, type Reading, type Result, UnsureError, useRead } from './calls.js'
import type { Pending } from './pending.js'
import { type Parameters, toQuery } from './place.js'

export interface Field {
  name: string
  label: string
  /** Each choice's label, by its value. Without these, the field takes text. */
  choices?: ReadonlyMap<string, string>
  placeholder?: string
}

/** What the server has said of a form's values, once it has. */
export interface Answers {
  found?: Result<'find'> | undefined
  reach?: Result<'reach'> | undefined
}

/** What a form shows and will do, given what has been entered. */
export type Form = (
  values: Record<string, string>,
  answers: Answers,
) => {
  title: string
  /** The values of fields that have a default, with what has been entered in its place. */
  defaults?: Record<string, string>
  rows: Field[][]
  /** Text whose subject is to be found. */
  search?: string | undefined
  /** The change in a sentence. Undefined while a field is missing or wrong, and `hint` then says which. */
  effect: string | undefined
  /** The operator has to accept these, as well as any from the server. */
  warnings?: string[]
  hint?: string
  call: Change
  parameters: Parameters
  button: string
  done: string
  /** What the change is called once it has been sent, if the title does not say enough. */
  sent?: string
}

export type Ask = (form: Form) => void

const AFTER_TYPING = { delayMs: 200, isOnce: true }

const current = <Data,>({ data, isCurrent }: Reading<Data>) => (isCurrent ? data : undefined)

/** The form as it stands, once the server has been asked whom it names, and then whom its change will reach. */
function useChecked(form: Form, values: Record<string, string>) {
  const { search } = form(values, {})
  const finding = useRead('find', search?.trim() ? { text: search } : undefined, AFTER_TYPING)
  const found = current(finding)
  const {
    call,
    effect,
    parameters: { note, ...parameters },
  } = form(values, { found })
  const asked =
    effect && (call === 'ban' || call === 'override') ? { ...parameters, change: call } : undefined
  const reaching = useRead('reach', asked, AFTER_TYPING)
  const reach = current(reaching)
  const error = finding.error ?? reaching.error
  const isChecking = !error && Boolean((search?.trim() && !found) || (asked && !reach))
  return { ...form(values, { found, reach }), reach, error, isChecking, question: toQuery(parameters) }
}

interface Props {
  form: Form
  /** Gets what to tell the operator. */
  onClose: (told?: string) => void
  onUnsure: (pending: Pending) => void
}

/** Says what a change will do, and makes it once confirmed. */
export function OpenForm({ form, onClose, onUnsure }: Props) {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  const [values, setValues] = useState<Record<string, string>>({})
  /** A form that `isDue` was sent while it was being checked. */
  const [progress, setProgress] = useState<{ isDue?: boolean; isBusy?: boolean; error?: string }>({})
  const [accepted, setAccepted] = useState<string>()
  /** The latest change that was sent, unless it is known what became of it. */
  const unsure = useRef<Pending>(undefined)
  const checked = useChecked(form, values)
  const { title, defaults, rows, effect, hint, call, parameters, button, done, reach, isChecking, question } =
    checked
  const { remarks = [], misses = [] } = reach ?? {}
  const warnings = effect ? [...(reach?.warnings ?? []), ...(checked.warnings ?? [])] : []
  const isReady =
    effect &&
    !isChecking &&
    !checked.error &&
    (warnings.length === 0 || accepted === question) &&
    !progress.isBusy
  const error = checked.error ?? progress.error

  useLayoutEffect(() => {
    dialog.current?.showModal()
    return () => unsure.current && onUnsure(unsure.current)
  }, [])

  useEffect(() => {
    if (progress.isDue && !isChecking) void send()
  })

  async function send(): Promise<void> {
    if (progress.isBusy) return
    setProgress(isReady ? { isBusy: true } : { isDue: isChecking })
    if (!isReady) return
    const outcome = change(call, parameters).then(({ changed, remark }) =>
      (changed ? [done, remark, ...misses] : [remark ?? `There was nothing to ${button.toLowerCase()}.`])
        .filter(Boolean)
        .join(' '),
    )
    unsure.current = { title: checked.sent ?? title, call, parameters, outcome }
    try {
      const told = await outcome
      // If the form has been closed, a notice follows the change.
      if (!dialog.current) return
      unsure.current = undefined
      dialog.current.close()
      onClose(told)
    } catch (error) {
      if (!(error instanceof UnsureError)) unsure.current = undefined
      setProgress({ error: (error as Error).message })
    }
  }

  function onSubmit(event: Event): void {
    event.preventDefault()
    void send()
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
          {effect ? [effect, ...remarks, ...misses].join(' ') : isChecking ? 'Looking it up…' : hint}
        </p>
        {warnings.length > 0 && (
          <div class="notice caution" role="alert">
            {warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
            <label class="consent">
              <input
                type="checkbox"
                checked={accepted === question}
                onChange={({ currentTarget }) => setAccepted(currentTarget.checked ? question : undefined)}
              />
              Do it all the same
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
          <button
            type="submit"
            class={call === 'ban' ? 'danger' : 'primary'}
            disabled={!isReady && !isChecking}
          >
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
