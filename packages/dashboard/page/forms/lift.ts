import type { Effect, Entry } from '../../src/entries.js'
import type { Form } from '../dialog.js'
import { type About, ruleWithId } from '../parts.js'
import { printable, ruleName, whoseLimit, whoText } from '../wording.js'
import { NOTE } from './fields.js'

const UNUSED = 'It does nothing here, but another app on the same store may be using it.'

export function liftForm(about: About, { who: listed, effect }: Entry, knownKey?: string): Form {
  const rule = effect?.isUnused ? undefined : ruleWithId(about, effect?.id)
  if (effect?.plan !== undefined) return restoreForm(about, effect)
  const what = effect ? 'override' : 'ban'
  // An unused override is found by the digest that the list has.
  const needsKey = rule && listed.key
  return ({ note, key = knownKey }) => {
    const who = needsKey ? { ...listed, key } : listed
    const sentence = rule
      ? `Under ${ruleName(rule)}, ${whoText(who)} will have the usual limit again.`
      : `The ${what} on ${whoText(who)} will end now. ${effect ? UNUSED : 'Any other ban that covers it stays.'}`
    return {
      title: `Lift the ${what}`,
      rows: [...(needsKey && !knownKey ? [[{ name: 'key', label: 'Key' }]] : []), [NOTE]],
      effect: needsKey && !key ? undefined : sentence,
      hint: 'The list keeps only a digest of the key. Enter the key itself.',
      call: effect ? 'clearOverride' : 'unban',
      parameters: { ...who, ...(effect && ruleOf(effect)), note },
      button: 'Lift',
      done: `Lifted the ${what} on ${whoText(who)}.`,
    }
  }
}

/** Lifts a changed limit. */
export function restoreForm(about: About, effect: Pick<Effect, 'id' | 'name' | 'plan' | 'isUnused'>): Form {
  const { id, name, plan = null, isUnused } = effect
  const rule = ruleWithId(about, id)
  const limit = `${whoseLimit(plan)} under ${rule ? ruleName(rule) : printable(name)}`
  return ({ note }) => ({
    title: 'Lift the change',
    rows: [[NOTE]],
    effect: `The change to ${limit} will end now. ${isUnused ? UNUSED : "The config's limit will hold again."}`,
    call: 'clearLimit',
    parameters: { ...ruleOf(effect), plan: plan ?? undefined, note },
    button: 'Lift',
    done: `Lifted the change to ${limit}.`,
  })
}

const ruleOf = ({ id, name }: Pick<Effect, 'id' | 'name'>) =>
  id === undefined ? { formerRule: name } : { rule: id }
