// What several forms have in common.

import type { Rule } from '../../src/limiters.js'
import type { Part, Who } from '../../src/protocol.js'
import type { Answers, Field } from '../dialog.js'
import type { About } from '../parts.js'
import { toQuery } from '../place.js'
import { listed, NOT_SEEN, ruleName, whoText } from '../wording.js'

export const LENGTHS = new Map([
  ['15m', '15 minutes'],
  ['1h', '1 hour'],
  ['1d', '1 day'],
  ['7d', '7 days'],
  ['30d', '30 days'],
  ['forever', 'Until lifted'],
])
export const LENGTH: Field = { name: 'for', label: 'For', choices: LENGTHS }
export const NOTE: Field = { name: 'note', label: 'Note', placeholder: 'Why, for your colleagues' }

export const lasting = (length: string) =>
  length === 'forever' ? 'until this is lifted' : `for ${LENGTHS.get(length)}`

/**
 * The field that names a subject of one of these kinds, and the subject that it names so far. A kind has to be chosen only
 * if the text is on record as several, or as none.
 */
export function subjectFields(parts: readonly Part[], values: Record<string, string>, { found }: Answers) {
  const isWanted = (who: Who) => parts.some((part) => who[part])
  const matches = found?.matches.map(({ who }) => who).filter(isWanted) ?? []
  const possible = found?.range
    ? [{ ip: found.range }]
    : matches.length > 0
      ? matches
      : (found?.unseen.filter(isWanted) ?? [])
  const choices = new Map(possible.map((who) => [toQuery(who), whoText(who)]))
  const who = possible.length === 1 ? possible[0] : possible.find((who) => toQuery(who) === values.which)
  const rows: Field[][] = [
    [
      {
        name: 'text',
        label: 'Who',
        placeholder: parts.includes('key') ? 'Address, id or key' : 'Address, range or id',
      },
    ],
  ]
  if (possible.length > 1)
    rows.push([{ name: 'which', label: 'Which one', choices: new Map([['', 'Choose'], ...choices]) }])

  function hint(): string {
    if (!found) return 'Enter whom this is about.'
    if (matches.length > 1) return 'That is on record as more than one kind of subject. Choose which.'
    if (found.matches.length > 0 && possible.length === 0)
      return `That is on record only as ${whoText(found.matches[0]?.who ?? {})}, which this cannot be about.`
    return `${NOT_SEEN}. Check its spelling${possible.length > 1 ? ', or choose its kind' : ''}.`
  }
  return { rows, who, search: values.text, hint: hint() }
}

/** Whose count a rule keeps, when it is asked about `who`. */
export function holder(rule: Rule, who: Who): string {
  if (rule.by.includes('all')) return 'everyone'
  return whoText(who) + (rule.by.includes('pool') && who.caller ? ' and any pool that it is in' : '')
}

/** As people write it: '5000', '5,000', '5 000' or 'unlimited'. */
export function readLimit(written: string): number | 'unlimited' | undefined {
  const text = written.trim().toLowerCase()
  if (text === 'unlimited') return text
  return /^(\d{1,15}|\d{1,3}([,_\s]\d{3}){1,4})$/.test(text) ? Number(text.replace(/\D/g, '')) : undefined
}

export const LIMIT: Field = { name: 'limit', label: 'New limit', placeholder: 'A number, or unlimited' }
export const LIMIT_HINT = 'Enter the limit as a whole number, or the word unlimited.'

/** A store's list knows a rule by its name alone, so a change reaches every rule of that name. */
export function namesakeWarnings({ rules }: About, rule: Rule): string[] {
  const others = rules.filter(({ id, name, controls }) => controls && name === rule.name && id !== rule.id)
  return others.length > 0
    ? [
        `This changes ${listed(others.map(ruleName))} in the same way, if that is on the same store, and may lower it.`,
      ]
    : []
}
