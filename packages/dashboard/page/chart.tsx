import { useEffect, useRef, useState } from 'preact/hooks'
import uPlot from 'uplot'
import { clockTime, day, dayAndTime, figure, shortFigure } from './wording.js'

export interface Step {
  /** When it begins. All are equally long. */
  at: number
  admitted: number
  refused: number
}

interface Props {
  steps: readonly Step[]
  label: string
  shadow: boolean
  height: number
}

const FONT = '11px system-ui, sans-serif'
const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }

/** Admitted and refused as stacked bars. The pointer or the arrow keys pick a bar, whose values are then shown. */
export function Chart({ steps, label, shadow, height }: Props) {
  const frame = useRef<HTMLDivElement>(null)
  const plot = useRef<uPlot>(undefined)
  const [picked, setPicked] = useState<number>()
  const stepMs = (steps[1]?.at ?? 0) - (steps[0]?.at ?? 0)

  useEffect(() => {
    const element = frame.current as HTMLDivElement
    const made = new uPlot(optionsFor(element, height, shadow, setPicked), [[], [], []], element)
    const resizing = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height }))
    const scheme = matchMedia('(prefers-color-scheme: dark)')
    const redraw = () => made.redraw()
    resizing.observe(element)
    scheme.addEventListener('change', redraw)
    plot.current = made
    return () => {
      resizing.disconnect()
      scheme.removeEventListener('change', redraw)
      made.destroy()
    }
  }, [height, shadow])

  // The admitted are drawn over the total, which leaves the refused on top.
  useEffect(() => {
    plot.current?.setData([
      steps.map(({ at }) => (at + stepMs / 2) / 1000),
      steps.map(({ admitted, refused }) => (refused > 0 ? admitted + refused : null)),
      steps.map(({ admitted }) => admitted),
    ])
  }, [steps, stepMs, height, shadow])

  function pick(index: number | undefined): void {
    const drawn = plot.current
    const at = index === undefined ? undefined : drawn?.data[0][index]
    drawn?.setCursor(at === undefined ? { left: -10, top: -10 } : { left: drawn.valToPos(at, 'x'), top: 0 })
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES[event.key]
    if (move === undefined) return
    event.preventDefault()
    pick(Math.max(0, Math.min(steps.length - 1, (picked ?? steps.length) + move)))
  }

  const index = picked ?? steps.length - 1
  const step = steps[index]
  const refusedName = shadow ? 'Would refuse' : 'Refused'
  const times = step && `${dayAndTime(step.at)} to ${clockTime(step.at + stepMs)}`
  return (
    <div
      class="chart"
      role="slider"
      tabIndex={0}
      aria-label={`${label} over time`}
      aria-valuemin={0}
      aria-valuemax={steps.length - 1}
      aria-valuenow={index}
      aria-valuetext={step && `${times}: Admitted ${step.admitted}, ${refusedName} ${step.refused}`}
      onKeyDown={onKeyDown}
      onBlur={() => pick(undefined)}
    >
      <div ref={frame} style={{ height: `${height}px` }} />
      {picked !== undefined && step && (
        <div class={picked < steps.length / 2 ? 'tip right' : 'tip'}>
          <b>{times}</b>
          <span class="key">Admitted</span>
          <span>{figure(step.admitted)}</span>
          <span class={shadow ? 'key shadow' : 'key refused'}>{refusedName}</span>
          <span>{figure(step.refused)}</span>
        </div>
      )}
    </div>
  )
}

/** The first tick of each day has the date too. */
const tickText = (at: number, before: number) =>
  clockTime(at) + (before && day(at) === day(before) ? '' : `\n${day(at)}`)

function optionsFor(
  element: HTMLElement,
  height: number,
  shadow: boolean,
  onPick: (index: number | undefined) => void,
): uPlot.Options {
  const colour = (name: string) => () => getComputedStyle(element).getPropertyValue(name)
  const bars = (name: string): uPlot.Series => ({
    fill: colour(name),
    width: 0,
    paths: uPlot.paths.bars?.({ size: [0.8, Infinity] }),
    points: { show: false },
  })
  const axis = { stroke: colour('--soft'), font: FONT, ticks: { show: false } }
  return {
    width: element.clientWidth,
    height,
    padding: [8, 18, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    hooks: { setCursor: [({ cursor }) => onPick(cursor.idx ?? undefined)] },
    series: [{}, bars(shadow ? '--shadow' : '--over'), bars('--in')],
    scales: {
      x: {
        range({ data: [times] }, first, last) {
          const half = (last - first) / Math.max(1, times.length - 1) / 2
          return [first - half, last + half]
        },
      },
      y: { range: (_, __, most) => [0, Math.max(4, uPlot.rangeNum(0, most ?? 0, 0.05, true)[1] ?? 0)] },
    },
    axes: [
      {
        ...axis,
        size: 36,
        space: 72,
        grid: { show: false },
        values: (_, times) => times.map((seconds, i) => tickText(seconds * 1000, (times[i - 1] ?? 0) * 1000)),
      },
      {
        ...axis,
        size: 42,
        space: 26,
        incrs: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((power) => [1, 2, 5].map((n) => n * 10 ** power)),
        grid: { stroke: colour('--line'), width: 1 },
        values: (_, counts) => counts.map(shortFigure),
      },
    ],
  }
}
