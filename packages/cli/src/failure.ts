import { printable } from './wording.js'

/** The command was called wrongly, as opposed to having failed. */
export class WrongCall extends Error {}

/** Reads flags with the library's own checks, whose errors are then the caller's mistake. */
export function fromFlags<T>(read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw new WrongCall(messageOf(error))
  }
}

/** An error as one line, with no stack and no password. */
export function messageOf(error: unknown): string {
  const { message, code } = Object(error)
  const [line = ''] = String(message || code || error)
    .trim()
    .split('\n')
  return printable(line.replace(/^slidegate: /, '').replace(/(:\/\/[^\s:/@]*:)\S*@/g, '$1***@'))
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
}

export function fileError(action: 'read' | 'write', file: string, error: unknown): Error {
  return new Error(`cannot ${action} ${file}: ${FILE_PROBLEMS[Object(error).code] ?? messageOf(error)}.`)
}
