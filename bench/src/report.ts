/** Progress goes to standard error, so that standard output is the Markdown of the results alone. */
export function progress(text: string): void {
  process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`)
}

export function printTable(title: string, head: string[], rows: string[][]): void {
  if (process.stderr.isTTY) progress('')
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`
  console.log([`\n### ${title}\n`, line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n'))
}

/** To three significant figures. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 })
}
