/** V8 copies anything shorter when it cuts it. */
const SHORTEST_SLICE = 13

/** A copy to keep. Text cut from a header would otherwise hold the whole header in memory. `join` copies. */
export function detach(text: string): string {
  return text.length < SHORTEST_SLICE ? text : [text[0], text.slice(1)].join('')
}
