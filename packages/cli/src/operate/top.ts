import { setTimeout as sleep } from 'node:timers/promises'
import type { Activity, ChangedLimit, RuleActivity, RuleDescription } from 'slidegate'
import { isCut } from '../../../internal/src/activity.js'
import { checkCount, checkDuration } from '../../../internal/src/check.js'
import { fromFlags, messageOf } from '../failure.js'
import { bold, print, table } from '../terminal.js'
import { causesText, counted, figure, printable, span, totalOf } from '../wording.js'
import type { OperationFlags } from './flags.js'
import { ACTIVITY_IS_OFF, allowance, changeText, ruleText, when } from './phrases.js'
import { openSession } from './session.js'
import { commandLine, subjectText } from './subject.js'

interface Flags extends OperationFlags {
  last: string
  rows: string
  watch?: boolean
}

/** Processes write this often. */
const REDRAW_MS = 5000
const CLEAR_SCREEN = '\x1b[H\x1b[2J'

export async function top(flags: Flags): Promise<void> {
  const lastMs = fromFlags(() => checkDuration('--last', flags.last))
  const rows = fromFlags(() => checkCount('--rows', flags.rows, 1))
  const session = await openSession(flags.config)
  if (!session.config.activity)
    throw new Error(`no traffic is on record, as activity is off. ${ACTIVITY_IS_OFF}`)

  async function draw(): Promise<void> {
    const [activity, { limits }] = await session.read((operator) =>
      Promise.all([operator.activity({ last: flags.last }), operator.status()]),
    )
    if (flags.watch && process.stdout.isTTY) process.stdout.write(CLEAR_SCREEN)
    print(flags, activity, () =>
      [
        heading(activity, lastMs),
        ...activity.rules.map((traffic, i) =>
          ruleSection(traffic, session.rules[i] as RuleDescription, limits, rows),
        ),
        ...nextStep(activity, flags),
      ].join('\n\n'),
    )
  }

  await draw()
  while (flags.watch) {
    await sleep(REDRAW_MS)
    await draw().catch((error) => process.stderr.write(`slidegate: ${messageOf(error)}\n`))
  }
}

function heading({ from, processes, mostAtOnce, refusals, lostBefore }: Activity, lastMs: number): string {
  const atOnce = mostAtOnce === undefined ? '' : `, of which ${figure(mostAtOnce)} at most ran at once`
  const reported =
    processes === 0
      ? 'No process has reported traffic. Each does so every 5 seconds, if it runs with activity: true.'
      : `${processes === 1 ? '1 process' : `${figure(processes)} processes`} reported traffic${atOnce}.`
  const total = totalOf(refusals)
  return [
    `The last ${span(lastMs).replace(/^1 /, '')}, from ${when(from)}. ${reported}`,
    total > 0 ? `${counted(total, 'request')} refused: ${causesText(refusals)}.` : [],
    lostBefore
      ? `The store has lost history from before ${when(lostBefore)}, so these figures are too low.`
      : [],
  ]
    .flat()
    .join('\n')
}

function ruleSection(
  traffic: RuleActivity,
  rule: RuleDescription,
  limits: readonly ChangedLimit[],
  rows: number,
): string {
  const { admitted, refused } = traffic
  const limit = typeof rule.limit === 'number' ? `: ${allowance(rule.limit, rule)}` : ''
  const changes = limits.flatMap((change) =>
    change.rule === rule.name ? printable(changeText(change, rule)) : [],
  )
  const name = [bold(printable(ruleText(rule) + limit)), ...changes].join('\n  ')
  if (admitted + refused === 0) return `${name}\n  No requests.`

  const verb = rule.shadow ? 'would have been refused, if this were no shadow rule' : 'refused'
  const totals = `${counted(admitted, 'request')} admitted, and ${refused > 0 ? figure(refused) : 'none'} ${verb}.`
  const ranking = (head: string[], list: RuleActivity['heaviest'], total: number) =>
    list.length === 0
      ? []
      : table(
          [...head, '% of all'],
          list
            .slice(0, rows)
            .map(({ subject, count }) => [subjectText(subject), count, Math.round((100 * count) / total)]),
        )
  return [
    `${name}\n  ${totals}`,
    ranking(['Heaviest', 'Requests'], traffic.heaviest, admitted + refused),
    ranking(['Most refused', 'Refusals'], traffic.mostRefused, refused),
  ]
    .flat()
    .join('\n\n')
}

/** About whoever was refused most, or else asked most. */
function nextStep({ rules }: Activity, { config }: Flags): string[] {
  const highest = (list: 'mostRefused' | 'heaviest') =>
    rules
      .flatMap((rule) => rule[list])
      .filter(({ subject }) => !Object.values(subject).some(isCut))
      .sort((a, b) => b.count - a.count)[0]
  const { subject } = highest('mostRefused') ?? highest('heaviest') ?? {}
  return subject
    ? [`To see where one of them stands:\n  ${commandLine(['why'], { ...subject, config })}`]
    : []
}
