import type { Cell } from '../terminal.js'
import { counted, figure, printable, rate, span, utc } from '../wording.js'
import { STYLE } from './page-style.js'
import type { Report, RuleReport } from './report.js'
import { answer, clientsTable, layoutsRead, PEAKS, ruleName, rulesTable, scope } from './text.js'
import type { Timeline } from './timeline.js'

/** Text that is HTML already. */
class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | Cell | false | Part[]

/** Escapes all that is put into it, except for its own results. */
function html(fixed: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: fixed }, ...parts.map(render)))
}

function render(part: Part): string {
  if (part instanceof Markup) return part.text
  if (Array.isArray(part)) return part.map(render).join('')
  if (part === false) return ''
  return printable(part.toLocaleString('en')).replace(
    /[&<>"']/g,
    (character) => `&#${character.charCodeAt(0)};`,
  )
}

/** The report as one file, which runs no script and loads nothing. */
export function toPage(report: Report): string {
  const { timeline, rules, mostRefused, notes } = report
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Slidegate replay</title>
<style>${new Markup(STYLE)}</style>
<main>
<h1>${answer(report)}</h1>
<p>${scope(report)} ${layoutsRead(report).join(' ')}</p>
<h2>Requests over time</h2>
${timeChart(timeline)}
<h2>Clients by their peak</h2>
<p>${PEAKS.split('\n').join(' ')}</p>
<div class="rules">${rules.filter(({ clients }) => clients > 0).map(spreadChart)}</div>
<h2>Rules</h2>
${table(...rulesTable(report))}
${mostRefused.length > 0 && html`<h2>Clients</h2>${table(...clientsTable(report))}`}
${notes.length > 0 && html`<h2>Notes</h2><ul>${notes.map((note) => html`<li>${note}</li>`)}</ul>`}
</main>
</html>
`.text
}

function timeChart({ start, stepMs, requests, refused }: Timeline): Markup {
  const most = Math.max(...requests)
  const part = (kind: string, count: number) =>
    count > 0 && html`<div class="${kind}" style="height:${(100 * count) / most}%"></div>`
  const steps = requests.map((count, i) => {
    const over = refused[i] ?? 0
    const title = `${utc(start + i * stepMs)}: ${counted(count, 'request')}, ${figure(over)} refused`
    return html`<div class="step" title="${title}">${part('over', over)}${part('in', count - over)}</div>`
  })
  return html`<p>Each bar is ${span(stepMs)}. <span class="key">Admitted</span> <span class="key refused">Refused</span></p>
<div class="scale">${counted(most, 'request')}</div>
<div class="steps" role="img" aria-label="Requests and refusals over time">${steps}</div>
<div class="times"><span>${utc(start)}</span><span>${utc(start + requests.length * stepMs)}</span></div>`
}

function spreadChart(rule: RuleReport): Markup {
  const { spread, limit } = rule
  const most = Math.max(...spread.map(({ clients }) => clients))
  const isOver = ({ from }: { from: number }) => typeof limit === 'number' && from > limit
  const row = ({ from, to, clients }: RuleReport['spread'][number]) => html`
<div class="range"><span>${from === to ? to : `${figure(from)}–${figure(to)}`}</span>
<span>${clients > 0 && html`<span class="bar" style="width:max(2px,${(100 * clients) / most}%)"></span>`}${clients}</span></div>`
  return html`<section>
<h3>${ruleName(rule)}: ${rate(rule)}</h3>
<p>${rule.refusedClients} of ${counted(rule.clients, 'client')} refused. The safe limit is ${rule.lowestLimit}.</p>
<div class="range scale"><span>Peak</span><span>Clients</span></div>
${spread.filter((range) => !isOver(range)).map(row)}
${typeof limit === 'number' && html`<div class="limit">${spread.some(isOver) ? 'Peaks' : 'No peak is'} over the limit of ${limit}</div>`}
<div class="over">${spread.filter(isOver).map(row)}</div>
</section>`
}

function table(head: string[], rows: Cell[][]): Markup {
  const kind = (column: number) => (typeof rows[0]?.[column] === 'number' ? 'number' : 'text')
  return html`<div class="table" tabindex="0"><table>
<tr>${head.map((title, i) => html`<th class="${kind(i)}">${title}</th>`)}</tr>
${rows.map((row) => html`<tr>${row.map((cell, i) => html`<td class="${kind(i)}">${cell}</td>`)}</tr>`)}
</table></div>`
}
