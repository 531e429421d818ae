import { type Result, useRead } from './calls.js'
import { type About, Heading, Loaded, ruleWithId, type ScreenProps, Spans, SubjectName } from './parts.js'
import { linkTo, spanIn } from './place.js'
import { ActivityGaps, RuleCard } from './rule-card.js'
import { causesText, figure, SPAN_NAMES, totalOf } from './wording.js'

type Activity = Result<'activity'>

export function Overview({ about, isAnswering, parameters, ask }: ScreenProps) {
  const last = spanIn(parameters)
  const reading = useRead('activity', { last })
  return (
    <>
      <Heading
        title="Overview"
        detail={`Requests in the last ${SPAN_NAMES[reading.data?.last ?? last]}, by your own clock. It updates by itself.`}
      >
        <Spans screen="overview" parameters={parameters} />
      </Heading>
      <Tiles about={about} isAnswering={isAnswering} activity={about.activity ? reading.data : undefined} />
      {reading.data && <ActivityGaps {...reading.data} />}
      <Loaded reading={reading}>
        {({ rules }) => (
          <div class="columns">
            {about.rules.map((rule) => {
              const traffic = rules.find(({ id }) => id === rule.id)
              const [worst] = traffic?.mostRefused ?? []
              const link = linkTo('callers', { rule: rule.id, last })
              return (
                <RuleCard key={rule.id} {...{ about, ask, rule, traffic, link }} height={130}>
                  {worst && (
                    <p class="soft">
                      {rule.shadow ? 'Would refuse most' : 'Most refused'}:{' '}
                      <SubjectName who={worst.subject} />
                    </p>
                  )}
                </RuleCard>
              )
            })}
          </div>
        )}
      </Loaded>
    </>
  )
}

const STORE_STATES = { up: 'Well', down: 'Down', memory: 'In memory' }

function Tiles({
  about,
  isAnswering,
  activity,
}: {
  about: About
  isAnswering: boolean
  activity: Activity | undefined
}) {
  const enforced = activity?.rules.filter(({ id }) => !ruleWithId(about, id)?.shadow)
  const refusing = enforced?.filter(({ refused }) => refused > 0)
  const isPartial =
    activity &&
    (activity.failures.length > 0 || activity.lostBefore > 0 || about.rules.some((rule) => !rule.activity))
  const tiles = {
    Refusals: activity && (
      <>
        {isPartial && 'At least '}
        {figure(totalOf(activity.refusals))}
        <small class="soft">{causesText(activity.refusals)}</small>
      </>
    ),
    'Rules that refused': refusing && `${refusing.length} of ${enforced?.length}`,
    'Processes reporting': activity && figure(activity.processes),
    Store: isAnswering ? (
      <span class={about.store === 'down' ? 'dot bad' : 'dot'}>{STORE_STATES[about.store]}</span>
    ) : (
      'Not known'
    ),
  }
  return (
    <dl class="tiles">
      {Object.entries(tiles).map(([name, value]) => (
        <div class="card" key={name}>
          <dt class="soft">{name}</dt>
          <dd class="figure">{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  )
}
