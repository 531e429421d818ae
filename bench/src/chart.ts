import { mkdir, writeFile } from 'node:fs/promises'
import { figure } from './report.js'

const FOLDER = new URL('../../../../docs/charts/', import.meta.url)
const [WIDTH, TOP, ROW, BAR, LEFT, RIGHT] = [640, 72, 30, 18, 200, 76]

// The card has its own background, so it can be read even where the page's theme is not the system's.
const STYLE = `
svg { font: 13px -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif }
.card { fill: #fff; stroke: #d1d9e0 } text { fill: #1f2328 } .note { fill: #59636e }
.ours { fill: #0969da } .theirs { fill: #afb8c1 } .mark { stroke: #cf222e; stroke-dasharray: 4 3 }
@media (prefers-color-scheme: dark) {
  .card { fill: #0d1117; stroke: #3d444d } text { fill: #f0f6fc } .note { fill: #9198a1 }
  .ours { fill: #4493f8 } .theirs { fill: #656c76 } .mark { stroke: #ff7b72 }
}`

export interface Chart {
  title: string
  note: string
  bars: Record<string, number>
  /** A line across the bars. */
  mark?: { value: number; label: string }
  /** The values are ratios. Bars then start from 1, on a logarithmic scale, and go left for a loss. */
  ratios?: boolean
}

export async function drawChart(file: string, { title, note, bars, mark, ratios }: Chart): Promise<void> {
  const entries = Object.entries(bars)
  const scale = ratios ? Math.log : Number
  const [least, most] = [scale(ratios ? 0.4 : 0), scale(Math.max(...Object.values(bars)))]
  const x = (value: number) =>
    Math.round(LEFT + ((scale(value) - least) / (most - least)) * (WIDTH - LEFT - RIGHT))
  const origin = x(ratios ? 1 : 0)
  const bottom = TOP + entries.length * ROW
  const height = bottom + (mark ? 26 : 8)

  const rows = entries.map(([name, value], i) => {
    const y = TOP + i * ROW
    const ours = ratios ? value >= 1 : name === 'slidegate'
    const text = `y="${y + 14}" font-weight="${ours && !ratios ? 600 : 400}"`
    return `<text x="${LEFT - 10}" ${text} text-anchor="end">${name}</text>
<rect class="${ours ? 'ours' : 'theirs'}" x="${Math.min(origin, x(value))}" y="${y}" width="${Math.max(2, Math.abs(x(value) - origin))}" height="${BAR}" rx="2"/>
<text x="${Math.max(origin, x(value)) + 8}" ${text}>${ratios ? `${Number(value.toPrecision(2))}×` : figure(value)}</text>`
  })
  if (mark) {
    rows.push(`<line class="mark" x1="${x(mark.value)}" x2="${x(mark.value)}" y1="${TOP - 6}" y2="${bottom - 4}"/>
<text class="note" x="${x(mark.value)}" y="${bottom + 12}" text-anchor="middle">${mark.label}</text>`)
  }

  await mkdir(FOLDER, { recursive: true })
  await writeFile(
    new URL(file, FOLDER),
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">
<title>${title}</title>
<style>${STYLE}</style>
<rect class="card" x=".5" y=".5" width="${WIDTH - 1}" height="${height - 1}" rx="6"/>
<text x="20" y="30" font-size="16" font-weight="600">${title}</text>
<text class="note" x="20" y="51">${note}</text>
${rows.join('\n')}
</svg>
`,
  )
}
