import type { Who } from '../../src/protocol.js'
import type { Form } from '../dialog.js'
import { partsAndCallers } from '../kinds.js'
import type { About } from '../parts.js'
import { whoText } from '../wording.js'
import { LENGTH, lasting, NOTE, subjectFields } from './fields.js'

export function banForm(about: About, given?: Who): Form {
  const parts = partsAndCallers(about.rules).filter((part) => part !== 'key')
  return (values) => {
    const named = subjectFields(parts, values, true)
    const { for: length = '1h', note } = values
    const who = given ?? named.who
    return {
      title: given ? `Ban ${whoText(given)}` : 'Add a ban',
      defaults: { part: named.part, for: length },
      rows: [...(given ? [] : named.rows), [LENGTH], [NOTE]],
      effect:
        who &&
        `Requests from ${whoText(who)} will be refused under every rule, ${lasting(length)}. A longer ban that stands is kept.`,
      hint: 'Enter whom to ban.',
      call: 'ban',
      parameters: { ...who, for: length, note },
      button: 'Ban',
      done: `Banned ${whoText(who ?? {})}.`,
    }
  }
}
