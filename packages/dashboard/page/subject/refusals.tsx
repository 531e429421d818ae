import {
  type About,
  type Explained,
  nameOfRule,
  Off,
  ruleWithId,
  ShadowBadge,
  SubjectName,
  When,
} from '../parts.js'
import { toQuery } from '../place.js'
import { counted, reasonText, whoText } from '../wording.js'

export function Refusals({ about, explained }: { about: About; explained: Explained }) {
  const { who, refusals, earlierRefusals } = explained
  if (!about.activity) return <Off option="activity">Refusals are not recorded.</Off>
  if (refusals.length === 0)
    return <p class="empty">{who.key ? 'Keys are never recorded.' : 'None is on record.'}</p>
  const hasOthers = refusals.some(({ subject }) => whoText(subject) !== whoText(who))
  return (
    <table class="stacks">
      <thead>
        <tr>
          <th>When</th>
          {hasOthers && <th>Who</th>}
          <th>Why</th>
          <th class="number">How many</th>
        </tr>
      </thead>
      <tbody>
        {refusals.map(({ at, id, subject, reason, count }) => (
          <tr key={`${at} ${id} ${reason} ${toQuery({ ...subject })}`}>
            <td>
              <When at={at} />
            </td>
            {hasOthers && (
              <td class="names">
                {Object.entries(subject).map(([part, id]) => (
                  <SubjectName key={part} who={{ [part]: id }} />
                ))}
              </td>
            )}
            <td>
              {reason !== 'banned' && reason !== 'unavailable' && `${nameOfRule(about, id)}: `}
              {reasonText(reason)} {reason !== 'banned' && <ShadowBadge rule={ruleWithId(about, id)} />}
            </td>
            <td class="act number">{counted(count, 'request')}</td>
          </tr>
        ))}
        {earlierRefusals > 0 && (
          <tr>
            <td colSpan={hasOthers ? 3 : 2}>Earlier in the last day</td>
            <td class="act number">{counted(earlierRefusals, 'request')}</td>
          </tr>
        )}
      </tbody>
    </table>
  )
}
