import type { ChangedLimit, Override } from 'slidegate'
import { print, table } from '../terminal.js'
import { figure } from '../wording.js'
import type { OperationFlags } from './flags.js'
import { when } from './phrases.js'
import { openSession } from './session.js'
import { subjectText } from './subject.js'

const UNUSED =
  'Those marked unused fit no rule or plan of this config. If no other app on this store uses them, remove them with --clear.'

export async function controls(flags: OperationFlags): Promise<void> {
  const list = await (await openSession(flags.config)).ask((operator) => operator.listControls())
  const { bans, overrides, limits } = list
  const rows = [...limits, ...bans, ...overrides].map((entry) => [
    'subject' in entry
      ? subjectText(entry.subject)
      : entry.plan === null
        ? "the rule's own limit"
        : `plan ${entry.plan}`,
    'rule' in entry ? effectText(entry) : 'banned',
    entry.expiresAt === null ? 'no end' : when(entry.expiresAt),
    entry.note ?? '',
  ])
  const remarks = [...limits, ...overrides].some(({ unused }) => unused) ? [UNUSED] : []
  print(flags, list, () =>
    rows.length > 0
      ? [table(['Subject', 'Control', 'Until', 'Note'], rows), ...remarks].join('\n\n')
      : 'There are no bans or overrides, and no limit has been changed.',
  )
}

function effectText(entry: Override | ChangedLimit): string {
  const amount = entry.limit?.toLocaleString('en') ?? `+${figure((entry as Override).add ?? 0)}`
  return `${entry.rule}: ${amount}${entry.unused ? ' (unused)' : ''}`
}
