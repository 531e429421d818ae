import { printable } from '../wording.js'

/** Text that no renderer takes for markup, MDX included. */
export function plain(text: string): string {
  return printable(text).replace(/[\\`*_{}[\]<>&#~!$]/g, '\\$&')
}

export function code(text: string): string {
  const ticks = fenceFor(text, 1)
  const space = text.includes('`') ? ' ' : ''
  return ticks + space + printable(text) + space + ticks
}

export function codeBlock(language: string, text: string): string {
  const ticks = fenceFor(text, 3)
  return `${ticks}${language}\n${text.split(/\r?\n/).map(printable).join('\n')}\n${ticks}`
}

function fenceFor(text: string, shortest: number): string {
  return '`'.repeat(Math.max(shortest, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)))
}

/** The cells are Markdown already. */
export function table(head: readonly string[], rows: readonly string[][]): string {
  const line = (cells: readonly string[]) =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [head, head.map(() => '---'), ...rows].map(line).join('\n')
}
