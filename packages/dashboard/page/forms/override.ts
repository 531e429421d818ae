import type { Effect } from '../../src/entries.js'
import type { Rule } from '../../src/limiters.js'
import type { Who } from '../../src/protocol.js'
import type { Field, Form } from '../dialog.js'
import { partsOf } from '../kinds.js'
import { type About, ruleWithId } from '../parts.js'
import { whoIn } from '../place.js'
import { allowance, effectText, figure, PART_NAMES, ruleName } from '../wording.js'
import {
  holder,
  LENGTH,
  LENGTHS,
  LIMIT,
  LIMIT_HINT,
  lasting,
  NOTE,
  readLimit,
  subjectFields,
} from './fields.js'

/** For a new limit, by its rule's period. */
const USUAL_LENGTHS: Record<string, string> = { week: '7d', month: '30d' }
const WAY: Field = {
  name: 'way',
  label: 'Change',
  choices: new Map([
    ['add', 'Add to the limit'],
    ['set', 'Set another limit'],
  ]),
}
const ADD: Field = { name: 'add', label: 'How many more', placeholder: 'A number' }

/** Where a subject stands, for a form that is opened from its screen. */
interface Given {
  rule: Rule
  who: Who
  limit: number | 'unlimited'
  reason: string | undefined
  /** The override that it has now. */
  earlier: Effect | undefined
}

/** The part of the form that differs between adding to a limit and setting another. */
interface Amount {
  fields: Field[]
  defaults: Record<string, string>
  /** What the subject will have, and for how long. Undefined while the number is missing or wrong. */
  outcome: string | undefined
  hint: string
  parameters: Record<string, string | undefined>
}

/** The subject of an override under `rule`. A rule by several things needs each of them. */
function ruleSubjectFields(rule: Rule, values: Record<string, string>) {
  const parts = [...new Set(rule.by)].filter((kind) => kind !== 'all')
  if (parts.length === 1) return subjectFields([...new Set([...parts, ...partsOf([rule])])], values)
  const who = whoIn(Object.fromEntries(parts.map((part) => [part, values[part]?.trim()])))
  return {
    rows: parts.map((part) => [{ name: part, label: PART_NAMES[part] }]),
    part: '',
    who: parts.every((part) => who[part]) ? who : undefined,
  }
}

function addition(rule: Rule, values: Record<string, string>, given: Given | undefined): Amount {
  const now = typeof given?.limit === 'number' ? given.limit : undefined
  const lengths = new Map(rule.period ? [['period', `This ${rule.period}`], ...LENGTHS] : LENGTHS)
  const length = lengths.has(values.for ?? '') ? (values.for as string) : rule.period ? 'period' : '1d'
  const { add: written = now ? figure(now) : '' } = values
  const add = readLimit(written)
  // Without `lookup` the plan is unknown, and an earlier override that set a limit hides the usual one.
  const isKnown = rule.lookup || Object.keys(rule.plans).length === 0
  const usual =
    now !== undefined && isKnown && given?.earlier?.limit === undefined
      ? now - (given?.earlier?.add ?? 0)
      : undefined
  const end = length === 'period' ? `until its ${rule.period} ends` : lasting(length)
  const total =
    usual !== undefined && typeof add === 'number'
      ? ` That makes ${figure(usual + add)} in place of ${figure(now ?? 0)}.`
      : ''
  return {
    fields: [ADD, { ...LENGTH, choices: lengths }],
    defaults: { add: written, for: length },
    outcome:
      typeof add === 'number'
        ? `${allowance(rule, add)} on top of the usual limit, even after a change of plan, ${end}.${total}`
        : undefined,
    hint: 'Enter how many more, as a whole number.',
    parameters: { add: `${add}`, for: length === 'period' ? undefined : length },
  }
}

function replacement(rule: Rule, values: Record<string, string>, given: Given | undefined): Amount {
  const length = LENGTHS.has(values.for ?? '')
    ? (values.for as string)
    : (USUAL_LENGTHS[rule.period ?? ''] ?? '1d')
  const { limit: written = typeof given?.limit === 'number' ? figure(given.limit * 2) : '' } = values
  const limit = readLimit(written)
  const instead = given ? ` in place of ${given.limit === 'unlimited' ? 'none' : figure(given.limit)}` : ''
  return {
    fields: [LIMIT, LENGTH],
    defaults: { limit: written, for: length },
    outcome:
      limit === undefined
        ? undefined
        : `${allowance(rule, limit)}${instead}, whatever its plan, ${lasting(length)}.`,
    hint: LIMIT_HINT,
    parameters: { limit: `${limit}`, for: length },
  }
}

export function overrideForm(about: About, given?: Given): Form {
  const rules = about.rules.filter(({ controls }) => controls)
  const choices = new Map(rules.map((rule) => [rule.id, ruleName(rule)]))
  return (values) => {
    const rule = given?.rule ?? ruleWithId(about, values.rule) ?? (rules[0] as Rule)
    const named = ruleSubjectFields(rule, values)
    const { way = typeof given?.limit === 'number' ? 'add' : 'set', note } = values
    const { fields, defaults, outcome, hint, parameters } = (way === 'add' ? addition : replacement)(
      rule,
      values,
      given,
    )
    const who = given?.who ?? named.who
    const replaced = given?.earlier
      ? ` This replaces its override of ${effectText(rule, given.earlier)}.`
      : given
        ? ''
        : ' This replaces any earlier override.'
    const kept =
      given?.reason === 'blocked'
        ? 'The lockout stays until you reset it.'
        : 'What has been used still counts.'
    return {
      title: given ? `Raise ${ruleName(rule)}` : 'Add an override',
      defaults: { rule: rule.id, part: named.part, way, ...defaults },
      rows: [
        ...(given ? [] : [[{ name: 'rule', label: 'Rule', choices }], ...named.rows]),
        [WAY],
        fields,
        [NOTE],
      ],
      effect:
        who &&
        outcome &&
        `Under ${ruleName(rule)}, ${holder(rule, who)} will have ${outcome}${replaced} ${kept}`,
      hint: who ? hint : 'Enter whose limit to change.',
      call: 'override',
      parameters: { ...who, rule: rule.id, ...parameters, note },
      button: way === 'add' ? 'Add' : 'Set the limit',
      done: `${way === 'add' ? 'Added to' : 'Set'} the limit of ${holder(rule, who ?? {})}.`,
    }
  }
}
