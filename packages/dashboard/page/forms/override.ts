import type { Rule } from '../../src/limiters.js'
import type { Who } from '../../src/protocol.js'
import type { Answers, Field, Form } from '../dialog.js'
import { type About, ruleWithId } from '../parts.js'
import { whoIn } from '../place.js'
import { allowance, figure, PART_NAMES, ruleName } from '../wording.js'
import {
  holder,
  LENGTH,
  LENGTHS,
  LIMIT,
  LIMIT_HINT,
  lasting,
  NOTE,
  namesakeWarnings,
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
function ruleSubjectFields(rule: Rule, values: Record<string, string>, answers: Answers) {
  const parts = [...new Set(rule.by)].filter((kind) => kind !== 'all')
  // An address stands in for any other part, and a caller for its pool.
  if (parts.length === 1)
    return subjectFields(
      [...parts, 'ip', ...(parts[0] === 'pool' ? (['caller'] as const) : [])],
      values,
      answers,
    )
  const who = whoIn(Object.fromEntries(parts.map((part) => [part, values[part]?.trim()])))
  return {
    rows: parts.map((part) => [{ name: part, label: PART_NAMES[part] }]),
    who: parts.every((part) => who[part]) ? who : undefined,
    search: undefined,
    hint: 'Enter whose limit to change.',
  }
}

function addition(rule: Rule, values: Record<string, string>, given: Given | undefined): Amount {
  const now = typeof given?.limit === 'number' ? given.limit : undefined
  const lengths = new Map(rule.period ? [['period', `This ${rule.period}`], ...LENGTHS] : LENGTHS)
  const length = lengths.has(values.for ?? '') ? (values.for as string) : rule.period ? 'period' : '1d'
  const { add: written = now ? figure(now) : '' } = values
  const add = readLimit(written)
  const end = length === 'period' ? `until its ${rule.period} ends` : lasting(length)
  return {
    fields: [ADD, { ...LENGTH, choices: lengths }],
    defaults: { add: written, for: length },
    outcome:
      typeof add === 'number'
        ? `${allowance(rule, add)} on top of the usual limit, even after a change of plan, ${end}.`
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
  return {
    fields: [LIMIT, LENGTH],
    defaults: { limit: written, for: length },
    outcome:
      limit === undefined ? undefined : `${allowance(rule, limit)}, whatever its plan, ${lasting(length)}.`,
    hint: LIMIT_HINT,
    parameters: { limit: `${limit}`, for: length },
  }
}

export function overrideForm(about: About, given?: Given): Form {
  const rules = about.rules.filter(({ controls }) => controls)
  const choices = new Map(rules.map((rule) => [rule.id, ruleName(rule)]))
  return (values, answers) => {
    const rule = given?.rule ?? ruleWithId(about, values.rule) ?? (rules[0] as Rule)
    const named = given ? undefined : ruleSubjectFields(rule, values, answers)
    const { way = typeof given?.limit === 'number' ? 'add' : 'set', note } = values
    const { fields, defaults, outcome, hint, parameters } = (way === 'add' ? addition : replacement)(
      rule,
      values,
      given,
    )
    const who = answers.reach?.who ?? given?.who ?? named?.who
    return {
      title: given ? `Raise ${ruleName(rule)}` : 'Add an override',
      defaults: { rule: rule.id, way, ...defaults },
      rows: [
        ...(named ? [[{ name: 'rule', label: 'Rule', choices }], ...named.rows] : []),
        [WAY],
        fields,
        [NOTE],
      ],
      effect:
        who &&
        outcome &&
        `Under ${ruleName(rule)}, ${holder(rule, who)} will have ${outcome} What has been used still counts.`,
      warnings: namesakeWarnings(about, rule),
      search: named?.search,
      hint: who ? hint : (named?.hint ?? ''),
      call: 'override',
      parameters: { ...who, rule: rule.id, ...parameters, note },
      button: way === 'add' ? 'Add' : 'Set the limit',
      sent: `Change the limit of ${holder(rule, who ?? {})} under ${ruleName(rule)}`,
      done: `${way === 'add' ? 'Added to' : 'Set'} the limit of ${holder(rule, who ?? {})}.`,
    }
  }
}
