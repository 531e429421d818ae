// What several forms have in common.

import type { Rule } from '../../src/limiters.js'
import type { Part, Who } from '../../src/protocol.js'
import type { Field } from '../dialog.js'
import { partFor } from '../kinds.js'
import { PART_NAMES, whoText } from '../wording.js'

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

/** The fields that name a subject of one of these kinds, and the subject that they name so far. */
export function subjectFields(parts: readonly Part[], values: Record<string, string>, rangesToo = false) {
  const id = values.id?.trim()
  const part = partFor(parts, values.part, id)
  const label = part === 'ip' ? `Address${rangesToo ? ' or range' : ''}` : part === 'key' ? 'Key' : 'Id'
  const fields: Field[] = [
    { name: 'part', label: 'Subject', choices: new Map(parts.map((part) => [part, PART_NAMES[part]])) },
    { name: 'id', label, placeholder: part === 'ip' ? `203.0.113.${rangesToo ? '0/24' : '7'}` : '' },
  ]
  return { rows: [fields], part, who: id ? { [part]: id } : undefined }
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
