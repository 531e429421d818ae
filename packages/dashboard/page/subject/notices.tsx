import type { Who } from '../../src/protocol.js'
import type { Ask } from '../dialog.js'
import { liftForm } from '../forms/lift.js'
import { type About, EndAndNote, type Explained, ruleWithId } from '../parts.js'
import { listed, ruleName, whoText } from '../wording.js'

interface Props {
  about: About
  explained: Explained
  who: Who
  ask: Ask | undefined
}

const nameOf = (about: About, id: string) => ruleName(ruleWithId(about, id) ?? { id, title: null })

/** The first thing that support wants to know: whether the subject's next request will be refused. */
export function Verdict({ about, explained: { ban, standings }, who, ask }: Props) {
  if (ban)
    return (
      <div class="notice bad row">
        <p>
          <b>Banned{whoText(ban.who) !== whoText(who) && `, as ${whoText(ban.who)}`}.</b>{' '}
          <EndAndNote {...ban} />
        </p>
        {ask && (
          <button type="button" onClick={() => ask(liftForm(about, ban))}>
            Lift the ban
          </button>
        )}
      </div>
    )

  const enforced = standings.filter(({ id }) => !ruleWithId(about, id)?.shadow)
  const refusing = enforced.filter(({ reason }) => reason).map(({ id }) => nameOf(about, id))
  if (refusing.length > 0)
    return (
      <p class="notice bad">
        <b>Refused now,</b> under {listed(refusing)}.
      </p>
    )
  return enforced.length > 0 ? (
    <p class="notice">
      <b class="dot">No limit below is used up.</b>
    </p>
  ) : null
}

const MISSING = {
  pool: 'It counts by pool, and an id does not say which. Look up the pool.',
  billingDay: 'It has counts under more than one billing day.',
  limits: 'Its limit depends on the request.',
}

/** Why the limits on this screen may not be all. */
export function Gaps({
  about,
  explained: { failures, leftOut, isExempt },
}: Pick<Props, 'about' | 'explained'>) {
  const gaps = [
    ...(isExempt ? [['This address is exempt.', 'No rule or ban applies where exemptIps has it.']] : []),
    ...failures.map((failure) => ['Some rules are left out.', failure]),
    ...leftOut.map(({ id, missing }) => [`${nameOf(about, id)} is left out.`, MISSING[missing]]),
  ]
  return gaps.map(([what, why]) => (
    <p key={`${what}${why}`} class="notice caution">
      <b>{what}</b> {why}
    </p>
  ))
}
