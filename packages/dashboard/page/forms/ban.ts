import type { Who } from '../../src/protocol.js'
import type { Form } from '../dialog.js'
import { whoText } from '../wording.js'
import { LENGTH, lasting, NOTE, subjectFields } from './fields.js'

export function banForm(given?: Who): Form {
  return (values, answers) => {
    const named = given ? undefined : subjectFields(['ip', 'caller', 'pool'], values, answers)
    const { for: length = '1h', note } = values
    const who = answers.reach?.who ?? given ?? named?.who
    return {
      title: given ? `Ban ${whoText(who ?? given)}` : 'Add a ban',
      defaults: { for: length },
      rows: [...(named?.rows ?? []), [LENGTH], [NOTE]],
      search: named?.search,
      effect:
        who &&
        `Requests from ${whoText(who)} will be refused ${lasting(length)}, on each route that a rule covers.`,
      hint: named?.hint ?? '',
      call: 'ban',
      parameters: { ...who, for: length, note },
      button: 'Ban',
      sent: `Ban ${whoText(who ?? {})}`,
      done: `Banned ${whoText(who ?? {})}.`,
    }
  }
}
