import { type Entry, keyOf } from '../src/entries.js'
import type { Ask } from './dialog.js'
import { liftForm } from './forms/lift.js'
import { type About, ruleWithId, SubjectName, When } from './parts.js'
import { effectText, printable, ruleName, whoseLimit, whoText } from './wording.js'

interface Props {
  about: About
  entries: readonly Entry[]
  ask: Ask | undefined
  /** The list keeps only a key's digest. A subject's own screen has the key itself. */
  knownKey?: string | undefined
}

export function ControlTable({ about, entries, ask, knownKey }: Props) {
  return (
    <table class="stacks">
      <thead>
        <tr>
          <th>Subject</th>
          <th>Effect</th>
          <th>Ends</th>
          <th>Note</th>
          {ask && (
            <th>
              <span class="unseen">Action</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const { who, effect, expiresAt, note } = entry
          const rule = ruleWithId(about, effect?.id)
          const name = rule ? ruleName(rule) : printable(effect?.name ?? '')
          const plan = effect?.plan
          const what =
            plan === undefined
              ? `${effect ? 'override' : 'ban'} on ${whoText(who)}`
              : `change to ${whoseLimit(plan)} under ${name}`
          return (
            <tr key={keyOf(entry)}>
              <td>
                {plan === undefined && <SubjectName who={who} isLinked={!who.key} />}
                {plan === null && "The rule's own limit"}
                {plan && (
                  <span>
                    {printable(plan)} <span class="badge">plan</span>
                  </span>
                )}
                {who.key && <span class="soft"> (a digest)</span>}
              </td>
              <td>
                {effect ? `${name}: ${effectText(rule, effect)} ` : <span class="badge bad">Banned</span>}
                {effect?.isUnused && (
                  <span class="badge caution" title="It fits no rule or plan of the config">
                    unused
                  </span>
                )}
              </td>
              <td class="ends">
                {expiresAt ? <When at={expiresAt} /> : <span class="when">when lifted</span>}
              </td>
              <td class="note soft">{note && printable(note)}</td>
              {ask && (
                <td class="act number">
                  <button
                    type="button"
                    aria-label={`Lift the ${what}`}
                    onClick={() => ask(liftForm(about, entry, knownKey))}
                  >
                    Lift
                  </button>
                </td>
              )}
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
