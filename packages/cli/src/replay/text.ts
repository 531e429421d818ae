import { bold, type Cell, table } from '../terminal.js'
import { counted, figure, printable, rate, utc } from '../wording.js'
import type { Report, RuleReport } from './report.js'

/** The report for a terminal. The page shares its sentences and tables. */
export function toText(report: Report): string {
  const parts = [
    `${bold(answer(report))}\n${scope(report)}\n${layoutsRead(report).join('\n')}`,
    table(...rulesTable(report)),
    PEAKS,
    report.mostRefused.length > 0 && table(...clientsTable(report)),
    report.notes.map((note) => `- ${printable(note)}`).join('\n'),
  ]
  return parts.filter(Boolean).join('\n\n')
}

export const PEAKS =
  "A peak is the most that one client asked for within the rule's window.\nThe safe limit is the lowest that would have refused nobody."

export function answer({ requests, refused, refusedClients }: Report): string {
  if (refused === 0) return `None of ${counted(requests, 'request')} would have been refused.`
  const share = (refused / requests).toLocaleString('en', { style: 'percent', maximumSignificantDigits: 2 })
  return `${figure(refused)} of ${counted(requests, 'request')} (${share}) would have been refused, from ${counted(refusedClients, 'client')}.`
}

export function scope({ from, to, skipped }: Report): string {
  const left = skipped > 0 ? ` Skipped ${counted(skipped, 'line')} with no HTTP request.` : ''
  return `${utc(Date.parse(from))} to ${utc(Date.parse(to))}.${left}`
}

export function layoutsRead({ layouts }: Report): string[] {
  return layouts.map(
    ({ name, client, requests }) =>
      `Read ${counted(requests, 'request')} as ${name}, with the client from ${client}.`,
  )
}

export function ruleName({ name, shadow }: RuleReport): string {
  return shadow ? `${name} (shadow)` : name
}

export function rulesTable({ rules }: Report): [head: string[], rows: Cell[][]] {
  return [
    ['Rule', 'Limit', 'Requests', 'Refused', 'Clients', 'Median peak', '99%', 'Most', 'Safe limit'],
    rules.map((rule) => [
      ...[ruleName(rule), rate(rule), rule.requests, rule.refused, rule.clients],
      ...[rule.peaks.median, rule.peaks.p99, rule.peaks.max, rule.lowestLimit],
    ]),
  ]
}

export function clientsTable({ mostRefused }: Report): [head: string[], rows: Cell[][]] {
  return [
    ['Most refused', 'Refused', 'Peak', 'Rule'],
    mostRefused.map(({ client, refused, peak, rule }) => [client, refused, peak, rule]),
  ]
}
