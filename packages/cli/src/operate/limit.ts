import type { ChangedLimit, RuleDescription } from 'slidegate'
import { WrongCall } from '../failure.js'
import { print } from '../terminal.js'
import { listed, printable } from '../wording.js'
import type { ChangeFlags } from './flags.js'
import { allowance, lasting, ruleText } from './phrases.js'
import { openSession } from './session.js'

interface Flags extends ChangeFlags {
  limit?: string
  plan?: string
  clear?: boolean
}

export async function limit(name: string, flags: Flags): Promise<void> {
  const { limit, plan, note } = flags
  if (limit === undefined && !flags.clear) throw new WrongCall('give --limit, or --clear.')
  const session = await openSession(flags.config)
  if (limit === undefined) {
    const found = await session.ask((operator) => operator.clearLimit(name, { plan }))
    return print(flags, { found }, () =>
      found
        ? "Cleared. The config's limit holds again."
        : 'That limit had not been changed. See: slidegate controls',
    )
  }

  const { before, limits } = await session.ask(async (operator) => {
    const { limits: before } = await operator.status()
    await operator.setLimit(name, { limit, plan, for: flags.for, note })
    return { before, ...(await operator.listControls()) }
  })
  const changes = limits.filter(({ rule, unused }) => rule === name && !unused)
  const made = changes.find((change) => change.plan === (plan ?? null))
  if (!made)
    throw new Error('the limit was changed, but the change has ended already. Give --for a unit, as in 1h.')
  const rule = session.rules.find((rule) => rule.name === name) as RuleDescription
  const earlier = before.find((change) => change.rule === name && change.plan === made.plan)
  const replaced = earlier
    ? ` It replaces the change to ${earlier.limit.toLocaleString('en')}, which will not come back.`
    : ''
  const whose = plan === undefined ? '' : `, plan ${plan}`
  print(flags, made, () =>
    printable(
      `${ruleText(rule)}${whose}: ${allowance(made.limit, rule)}, ${lasting(flags.for)}.${replaced} ${unreached(rule, made, changes)}`,
    ),
  )
}

/** Whom the change leaves as they are. */
function unreached(rule: RuleDescription, made: ChangedLimit, changes: readonly ChangedLimit[]): string {
  const plans = new Set([...Object.keys(rule.plans), ...changes.flatMap(({ plan }) => plan ?? [])])
  const ownPlans = made.plan === null ? [...plans].map((plan) => `plan ${plan}`) : []
  return `This does not reach ${listed([...ownPlans, 'those who have a limit of their own'])}.`
}
