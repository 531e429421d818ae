import type { Rule } from '../../src/limiters.js'
import type { Form } from '../dialog.js'
import type { About } from '../parts.js'
import { allowance, figure, listed, printable, ruleName, whoseLimit } from '../wording.js'
import { LENGTH, LIMIT, LIMIT_HINT, lasting, NOTE, namesakeWarnings, readLimit } from './fields.js'

/** Changes a rule's own limit, or one plan's. */
export function limitForm(about: About, rule: Rule): Form {
  const plans = [...new Set([...Object.keys(rule.plans), ...rule.changes.flatMap(({ plan }) => plan ?? [])])]
  const choices = new Map([
    ['', "The rule's own"],
    ...plans.map((plan) => [plan, `Plan ${printable(plan)}`] as const),
  ])
  return ({ plan: chosen = '', limit: written = '', for: length = '1h', note }) => {
    const plan = chosen || null
    const limit = readLimit(written)
    const earlier = rule.changes.find((change) => change.plan === plan)
    const now = earlier?.limit ?? (plan ? rule.plans[plan] : rule.limit)
    const instead =
      typeof now === 'number' ? figure(now) : now === 'unlimited' ? 'none' : 'what its function gives'
    const unreached = [
      ...(plan ? [] : plans.map((plan) => `plan ${printable(plan)}`)),
      'those who have a limit of their own',
    ]
    const replaced = earlier
      ? " This replaces the earlier change, so afterwards the config's limit holds."
      : ''
    const warning = limit === 0 ? ' A limit of 0 refuses every request.' : ''
    return {
      title: `Change the limit of ${ruleName(rule)}`,
      defaults: { for: length },
      rows: [
        ...(plans.length > 0 ? [[{ name: 'plan', label: 'Which limit', choices }]] : []),
        [LIMIT, LENGTH],
        [NOTE],
      ],
      effect:
        limit === undefined
          ? undefined
          : `Under ${ruleName(rule)}, ${whoseLimit(plan)} will be ${allowance(rule, limit)} in place of ${instead}, ${lasting(length)}.${replaced}${warning} This does not reach ${listed(unreached)}. What has been used still counts.`,
      warnings: namesakeWarnings(about, rule),
      hint: LIMIT_HINT,
      call: 'setLimit',
      parameters: { rule: rule.id, plan: plan ?? undefined, limit: `${limit}`, for: length, note },
      button: 'Change the limit',
      done: `Changed ${whoseLimit(plan)} under ${ruleName(rule)}.`,
    }
  }
}
