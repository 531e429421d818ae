import { countsSlots } from '../../../internal/src/counting.js'
import { bindingCharge } from '../charge/binding.js'
import type { Charge, Charges } from '../charge/charge.js'
import { type Decision, toDecision } from '../charge/decision.js'
import { isId } from '../rules/id.js'
import type { DecisionEvent, Sender } from './events.js'
import type { Setup } from './setup.js'
import type { Thresholds } from './thresholds.js'
import type { Visit } from './visit.js'

/** Returns a function that raises a visit's event, one for each shadow rule that objects, and those of its charges. */
export function createReport({ reporter, ipv6Prefix }: Setup, thresholds: Thresholds | undefined) {
  /** The app may keep a charge for long, so this keeps nothing of the visit but its sender. */
  function follow(charge: Charge, sender: Sender): void {
    const { quota, cost: estimate } = charge
    charge.onSettled = (cost, defer) => {
      const decision = { ...charge.decision }
      reporter.emit(
        Object.assign({ type: 'settled', rule: quota.name, estimate, cost, decision } as const, sender),
      )
      if (cost > estimate) thresholds?.settled(charge, sender, cost - estimate, defer)
    }
  }

  function raise(
    type: DecisionEvent['type'],
    { decision, cost, decidedAt }: Charge,
    charges: Charges,
    sender: Sender,
  ): void {
    const event = {
      type,
      at: decidedAt,
      rule: decision.rule,
      decision: { ...decision },
      cost,
      decisions: charges.map(withCost),
    }
    reporter.emit(Object.assign(event, sender))
  }

  return (visit: Visit, charges: Charges): void => {
    const sender = senderOf(visit, ipv6Prefix)
    const objections = charges.filter(({ quota, decision }) => quota.shadow && !decision.allowed)
    for (const charge of objections) raise('shadow-refused', charge, charges, sender)
    // Where only shadow rules apply, the first speaks for them, unless any objected.
    const binding = bindingCharge(charges) ?? (objections.length > 0 ? undefined : charges[0])
    if (binding) raise(binding.isAdmitted ? 'allowed' : 'refused', binding, charges, sender)
    for (const charge of charges) {
      thresholds?.decided(charge, sender, visit.defer)
      if (charge.isOpen && !countsSlots(charge.quota)) follow(charge, sender)
    }
  }
}

/** Building the decision again is several times quicker than spreading it beside another field. */
function withCost(charge: Charge): Decision & { cost: number } {
  const decision = toDecision(charge, charge.decision.degraded) as Decision & { cost: number }
  decision.cost = charge.cost
  return decision
}

function senderOf({ caller, ip, isBareKey, isPool }: Visit, ipv6Prefix: number): Sender {
  const sender: Sender = {}
  if (caller && !isBareKey && !isPool) sender.callerId = `${caller.id}`
  if (caller?.plan) sender.plan = caller.plan
  if (isId(caller?.pool)) sender.pool = `${caller.pool}`
  if (caller?.billingDay) sender.billingDay = Number(caller.billingDay)
  if (ip !== undefined) sender.ip = ip
  if (ip?.includes(':')) sender.ipv6Prefix = ipv6Prefix
  return sender
}
