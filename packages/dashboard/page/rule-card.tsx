import type { ComponentChildren } from 'preact'
import type { Rule } from '../src/limiters.js'
import type { Result } from './calls.js'
import { Chart } from './chart.js'
import type { Ask } from './dialog.js'
import { restoreForm } from './forms/lift.js'
import { limitForm } from './forms/limit.js'
import { type About, EndAndNote, Failures, Off, ShadowBadge, When } from './parts.js'
import { allowance, figure, printable, ruleName, ruleText, whoseLimit } from './wording.js'

interface Props {
  about: About
  ask: Ask | undefined
  rule: Rule
  traffic: Result<'activity'>['rules'][number] | undefined
  height: number
  link?: string
  children?: ComponentChildren
}

/** A rule, with its totals and its chart. */
export function RuleCard({ about, ask, rule, traffic, height, link, children }: Props) {
  const name = ruleName(rule)
  return (
    <section class="card">
      <div class="row">
        <div class="rule-name">
          <h2>
            {link ? <a href={link}>{name}</a> : name} <ShadowBadge rule={rule} />
          </h2>
          <p class="soft">{ruleText(rule)}</p>
        </div>
        {traffic && (
          <dl class="totals">
            <div>
              <dt class="key">Admitted</dt>
              <dd>{figure(traffic.admitted)}</dd>
            </div>
            <div>
              <dt class={rule.shadow ? 'key shadow' : 'key refused'}>
                {rule.shadow ? 'Would refuse' : 'Refused'}
              </dt>
              <dd>{figure(traffic.refused)}</dd>
            </div>
          </dl>
        )}
      </div>
      {rule.changes.map((change) => (
        <Change key={change.plan} {...{ about, ask, rule, change }} />
      ))}
      {traffic?.staleSince && (
        <p class="notice caution">
          <b>Out of date.</b> These figures were read <When at={traffic.staleSince} />.
        </p>
      )}
      {rule.activity && !traffic && <p class="empty">Its traffic could not be read.</p>}
      {!rule.activity && <Off option="activity">Traffic is not recorded.</Off>}
      {traffic &&
        (traffic.admitted + traffic.refused > 0 ? (
          <Chart steps={traffic.timeline} label={name} shadow={rule.shadow} height={height} />
        ) : (
          <p class="empty">
            This rule has admitted or refused no request in this time. New ones show within about ten seconds.
          </p>
        ))}
      <div class="row">
        <div>{children}</div>
        {ask && rule.controls && (
          <button
            type="button"
            aria-label={`Change the limit of ${name}`}
            onClick={() => ask(limitForm(about, rule))}
          >
            Change the limit
          </button>
        )}
      </div>
    </section>
  )
}

function Change({
  about,
  ask,
  rule,
  change,
}: Pick<Props, 'about' | 'ask' | 'rule'> & { change: Rule['changes'][number] }) {
  const { plan, limit } = change
  const usual = plan === null ? rule.limit : rule.plans[plan]
  const from = usual === undefined || usual === 'variable' ? '' : ` from ${usual.toLocaleString('en')}`
  return (
    <div class="notice caution row">
      <p>
        <b>Changed{plan !== null && ` for plan ${printable(plan)}`}</b>
        {from} to {allowance(rule, limit)}. <EndAndNote {...change} />
      </p>
      {ask && (
        <button
          type="button"
          aria-label={`Lift the change to ${whoseLimit(plan)} under ${ruleName(rule)}`}
          onClick={() => ask(restoreForm(about, { id: rule.id, name: rule.name, plan, isUnused: false }))}
        >
          Lift
        </button>
      )}
    </div>
  )
}

/** Why the figures on the screen may be too low. */
export function ActivityGaps({ failures, lostBefore }: Result<'activity'>) {
  return (
    <>
      <Failures failures={failures} />
      {lostBefore > 0 && (
        <p class="notice caution">
          <b>History was lost.</b> The store no longer has all the traffic from before{' '}
          <When at={lostBefore} />, so these figures are too low.
        </p>
      )}
    </>
  )
}
