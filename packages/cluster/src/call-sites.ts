import { digest } from '../../core/src/for-stores.js'
import { recent } from '../../internal/src/recent.js'

const DEEPEST = 20

/** A digest of each file's text, as it was when this worker first asked. */
const versions = recent<string>(1000)

export interface Site {
  /** A file, a line and a column. */
  readonly place: string
  /** The same for two workers only if they found the same text in that file. */
  readonly version: string
}

/** The calls that led here, nearest first, without this function's caller and the `depth` calls above that. */
export function callSites(depth: number): Site[] {
  const { prepareStackTrace, stackTraceLimit } = Error
  // The text of a stack may have been through a source map, and name files that are not deployed.
  Error.prepareStackTrace = (_, sites) => sites
  Error.stackTraceLimit = DEEPEST
  const sites = new Error().stack as unknown as NodeJS.CallSite[]
  Object.assign(Error, { prepareStackTrace, stackTraceLimit })

  return sites.slice(depth + 2).map((site) => {
    const file = site.getFileName() ?? ''
    return { place: `${file}:${site.getLineNumber()}:${site.getColumnNumber()}`, version: versionOf(file) }
  })
}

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
