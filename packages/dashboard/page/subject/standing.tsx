import type { Rule } from '../../src/limiters.js'
import type { Who } from '../../src/protocol.js'
import type { Ask } from '../dialog.js'
import { overrideForm } from '../forms/override.js'
import { resetForm } from '../forms/reset.js'
import { type About, Bar, type Explained, ShadowBadge, When } from '../parts.js'
import { figure, measure, reasonText, ruleName } from '../wording.js'

interface StandingProps {
  about: About
  rule: Rule
  standing: Explained['standings'][number]
  who: Who
  ask: Ask | undefined
}

/** What a subject has used under one rule. */
export function Standing({ about, rule, standing, who, ask }: StandingProps) {
  const { used, limit, reason, resetAt } = standing
  const name = ruleName(rule)
  // An address stands in for a missing caller or key, which is worth a row only where that has happened.
  const standsIn = !(who.caller || who.pool || who.key || rule.by.includes('ip') || rule.by.includes('all'))
  if (
    standsIn &&
    used === 0 &&
    (!reason || reason === 'banned') &&
    about.rules.some(({ by }) => by.includes('ip'))
  )
    return null
  const tone = rule.shadow ? 'shadow' : 'refused'
  return (
    <li class="standing">
      <div>
        <b>{name}</b> <ShadowBadge rule={rule} />{' '}
        {reason && <span class={rule.shadow ? 'badge' : 'badge bad'}>{reasonText(reason)}</span>}
        <p class="soft">
          {rule.unit ?? 'requests'} {measure(rule)}
          {rule.by.includes('pool') && who.caller && ', shared with its pool'}
          {standsIn && ', when no caller or key is known'}
          {rule.by.includes('all') && ', shared by everyone'}
        </p>
      </div>
      {limit === 'unlimited' ? (
        <p>
          {rule.period && (
            <>
              <b>{figure(used)}</b> used this {rule.period}.{' '}
            </>
          )}
          No limit
        </p>
      ) : (
        <div>
          <div class="row">
            <span>
              <b>{figure(used)}</b> of {figure(limit)} used
            </span>
            {resetAt !== null && (
              <span class="soft">
                {reason && !rule.shadow ? 'Admitted again' : rule.period ? 'Resets' : 'More is free'}{' '}
                <When at={Math.max(resetAt, Date.now())} />
              </span>
            )}
          </div>
          <Bar share={used / (limit || 1)} tone={reason && reason !== 'banned' ? tone : undefined} />
        </div>
      )}
      {ask && (
        <div class="actions">
          {rule.controls && (
            <button
              type="button"
              aria-label={`Raise ${name}`}
              onClick={() => ask(overrideForm(about, { rule, who, limit }))}
            >
              Raise
            </button>
          )}
          <button type="button" aria-label={`Reset ${name}`} onClick={() => ask(resetForm(rule, who))}>
            Reset
          </button>
        </div>
      )}
    </li>
  )
}
