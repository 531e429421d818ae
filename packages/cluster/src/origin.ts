import { digest } from '../../core/src/for-stores.js'
import { recent } from '../../internal/src/recent.js'

const DEEPEST = 50

/** A digest of each file's text, as it was when this worker first asked. */
const versions = recent<string>(1000)

/** The code that made a limiter. */
export interface Origin {
  /** The file, line and column of the nearest call. */
  readonly place: string
  /** The same for two workers only if they made the same calls, and found the same text in those files. */
  readonly id: string
  /** Whether the calls began in a module's own code, which runs once, and not in a callback. */
  readonly isAtLoad: boolean
}

/** It leaves out this function's caller, and the `depth` calls above that. */
export function originOf(depth: number): Origin {
  const { prepareStackTrace, stackTraceLimit } = Error
  // The text of a stack may have been through a source map, and name files that are not deployed.
  Error.prepareStackTrace = (_, sites) => sites
  Error.stackTraceLimit = DEEPEST
  const stack = (new Error().stack as unknown as NodeJS.CallSite[]).slice(depth + 2)
  Object.assign(Error, { prepareStackTrace, stackTraceLimit })

  // Who loaded the module may differ between workers.
  const top = stack.findIndex(isModuleCode)
  const calls = (top < 0 ? stack : stack.slice(0, top + 1)).map((site) => {
    const file = site.getFileName() ?? ''
    return [`${file}:${site.getLineNumber()}:${site.getColumnNumber()}`, versionOf(file)]
  })
  return { place: calls[0]?.[0] ?? '', id: digest(String(calls)), isAtLoad: top >= 0 }
}

/** To V8, a module is a function with no name that begins where its file does. Bun does not say where one begins. */
const isModuleCode = (site: NodeJS.CallSite) =>
  !site.getFunctionName() && site.getEnclosingLineNumber?.() === 1 && site.getEnclosingColumnNumber() === 1

function versionOf(file: string): string {
  const version = versions.get(file) ?? digest(textOf(file))
  versions.set(file, version)
  return version
}

function textOf(file: string): string {
  try {
    return process
      .getBuiltinModule('node:fs')
      .readFileSync(file.startsWith('file:') ? new URL(file) : file, 'utf8')
  } catch {
    // Node's own modules are not on the disk.
    return ''
  }
}
