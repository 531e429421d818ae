import type { Ask } from '../dialog.js'
import { liftForm } from '../forms/lift.js'
import { type About, EndAndNote, type Explained, nameOfRule, ruleWithId, When } from '../parts.js'
import { listed, NOT_SEEN, whoText } from '../wording.js'

interface Props {
  about: About
  explained: Explained
  ask: Ask | undefined
}

export function headlineOf(about: About, { kind, refusing, proviso }: Explained['verdict']): string {
  if (kind === 'banned') return 'Banned.'
  if (refusing.length > 0)
    return `Refused now, under ${listed(refusing.map((id) => nameOfRule(about, id)))}${proviso}.`
  if (kind === 'unknown') return `${NOT_SEEN}.`
  return kind === 'passes' ? 'Its next request will pass.' : 'No limit below is used up.'
}

/** The first thing that support wants to know: whether the subject's next request will be refused. */
export function Verdict({ about, explained, ask }: Props) {
  const { who, ban, unbanned, verdict, refusals } = explained
  if (ban)
    return (
      <div class="notice bad row">
        <p>
          <b>Banned{whoText(ban.who) !== whoText(who) && `, as ${whoText(ban.who)}`}.</b>{' '}
          <EndAndNote {...ban} />{' '}
          {unbanned.length > 0 && `It misses ${listed(unbanned.map((id) => nameOfRule(about, id)))}.`}
        </p>
        {ask && (
          <button type="button" onClick={() => ask(liftForm(about, ban))}>
            Lift the ban
          </button>
        )}
      </div>
    )

  const { kind, refusing, unknowns } = verdict
  const seen = explained.seen || explained.failures.length > 0
  const advice = who.ip
    ? 'An address is recorded only by the rules that count it.'
    : 'Check its spelling: case counts.'
  const latest = refusing.length === 0 ? refusals.find(({ id }) => !ruleWithId(about, id)?.shadow) : undefined
  const isDoubtful = !seen || refusing.length > 0 || latest
  const tone = kind === 'refused' ? 'bad' : kind !== 'passes' && isDoubtful ? 'caution' : ''
  return (
    <div class={`notice verdict ${tone}`}>
      <p>
        <b class={kind === 'passes' ? 'dot' : undefined}>{headlineOf(about, verdict)}</b>{' '}
        {!seen && `${refusing.length > 0 ? `${NOT_SEEN}. ` : ''}${advice}`}
        {kind === 'unsure' && refusing.length === 0 && 'Its next request may still be refused.'}{' '}
        {latest && (
          <>
            The latest refusal was <When at={latest.at} />.
          </>
        )}
      </p>
      {seen && unknowns.map((unknown) => <p key={unknown}>{unknown}</p>)}
    </div>
  )
}
