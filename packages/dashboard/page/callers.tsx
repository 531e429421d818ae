import type { Who } from '../src/protocol.js'
import { useRead } from './calls.js'
import { Bar, Heading, Loaded, ruleWithId, type ScreenProps, Spans, SubjectName } from './parts.js'
import { linkTo, spanIn } from './place.js'
import { ActivityGaps, RuleCard } from './rule-card.js'
import { figure, percent, printable, ruleName, SPAN_NAMES, whoText } from './wording.js'

export function Callers({ about, parameters, ask }: ScreenProps) {
  const last = spanIn(parameters)
  const chosen = parameters.rule === undefined ? about.rules[0] : ruleWithId(about, parameters.rule)
  const reading = useRead('activity', chosen && { last, rule: chosen.id })
  return (
    <>
      <Heading
        title="Callers"
        detail={`Who asked most in the last ${SPAN_NAMES[reading.data?.last ?? last]}, and who was refused.`}
      >
        <select
          aria-label="Rule"
          value={chosen?.id ?? ''}
          onChange={({ currentTarget }) =>
            location.assign(linkTo('callers', { rule: currentTarget.value, last }))
          }
        >
          {!chosen && <option value="">Choose a rule</option>}
          {about.rules.map((rule) => (
            <option key={rule.id} value={rule.id}>
              {ruleName(rule)}
            </option>
          ))}
        </select>
        <Spans screen="callers" parameters={parameters} />
      </Heading>
      {!chosen && (
        <p class="notice caution">
          <b>There is no rule {printable(parameters.rule ?? '')}.</b> It may have been renamed or removed.
        </p>
      )}
      {chosen && (
        <Loaded reading={reading}>
          {(activity) => {
            const [traffic] = activity.rules
            const rule = ruleWithId(about, traffic?.id) ?? chosen
            return (
              <>
                <ActivityGaps {...activity} />
                <RuleCard {...{ about, ask, rule, traffic }} height={190} />
                {traffic && (
                  <div class="columns">
                    <Ranking
                      title="Heaviest"
                      list={traffic.heaviest}
                      total={traffic.admitted + traffic.refused}
                    />
                    <Ranking
                      title={rule.shadow ? 'Would refuse most' : 'Most refused'}
                      list={traffic.mostRefused}
                      total={traffic.refused}
                      tone={rule.shadow ? 'shadow' : 'refused'}
                    />
                  </div>
                )}
              </>
            )
          }}
        </Loaded>
      )}
    </>
  )
}

const WHY_NONE = 'Nobody stands out. Calls that give only a key are never named.'

interface RankingProps {
  title: string
  list: readonly { subject: Who; count: number }[]
  total: number
  tone?: 'refused' | 'shadow'
}

function Ranking({ title, list, total, tone }: RankingProps) {
  const most = list[0]?.count ?? 1
  return (
    <section class="card">
      <div class="row">
        <h2>{title}</h2>
        <span class="soft">{tone ? 'Refusals' : 'Requests'}, at least</span>
      </div>
      {list.length === 0 && <p class="empty">{total > 0 ? WHY_NONE : 'Nobody, in this time.'}</p>}
      <ol class="ranking">
        {list.map(({ subject: who, count }) => (
          <li key={whoText(who)}>
            <SubjectName who={who} />
            <span class="number">
              <b>{figure(count)}</b> <span class="soft">· {percent(count, total)}</span>
            </span>
            <Bar share={count / most} tone={tone} />
          </li>
        ))}
      </ol>
    </section>
  )
}
