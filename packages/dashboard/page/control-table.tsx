import type { Entry } from '../src/entries.js'
import type { Ask } from './dialog.js'
import { liftForm } from './forms.js'
import { type About, ruleWithId, SubjectName, When } from './parts.js'
import { allowance, printable, ruleName, whoText } from './wording.js'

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
          const { who, override, expiresAt, note } = entry
          const rule = override?.isForeign ? undefined : ruleWithId(about, override?.id)
          return (
            <tr key={JSON.stringify([who, override?.id])}>
              <td>
                <SubjectName who={who} isLinked={!who.key && !who.ip?.includes('/')} />
                {who.key && <span class="soft"> (a digest)</span>}
              </td>
              <td>
                {!override && <span class="badge bad">Banned</span>}
                {override &&
                  (rule
                    ? `${ruleName(rule)}: ${allowance(rule, override.limit)}`
                    : `${override.id}: ${override.limit}`)}
              </td>
              <td class="ends">
                {expiresAt ? <When at={expiresAt} /> : <span class="when">when lifted</span>}
              </td>
              <td class="note soft">{note && printable(note)}</td>
              {ask && (
                <td class="act number">
                  {!override?.isForeign && (
                    <button
                      type="button"
                      aria-label={`Lift the ${override ? 'override' : 'ban'} on ${whoText(who)}`}
                      onClick={() => ask(liftForm(about, entry, knownKey))}
                    >
                      Lift
                    </button>
                  )}
                </td>
              )}
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
