import type { Rule } from '../../src/limiters.js'
import type { Who } from '../../src/protocol.js'
import type { Form } from '../dialog.js'
import { ruleName } from '../wording.js'
import { holder, NOTE } from './fields.js'

export function resetForm(rule: Rule, who: Who): Form {
  return ({ note }) => ({
    title: `Reset ${ruleName(rule)}`,
    rows: [[NOTE]],
    effect: `Under ${ruleName(rule)}, the count of ${holder(rule, who)} will go back to 0, and any lockout will end. This cannot be undone.`,
    call: 'reset',
    parameters: { ...who, rule: rule.id, note },
    button: 'Reset',
    done: `Reset ${holder(rule, who)}.`,
  })
}
