import { execFileSync } from 'node:child_process'
import { printTable } from './report.js'
import { median } from './speed/rounds.js'

const STARTS = 41
const PACKAGES = ['slidegate/express', 'express-rate-limit', 'rate-limiter-flexible']

/** Each way to load a package, and what an app has loaded before it. */
const WAYS = {
  import: ['module', '', 'await import'],
  require: ['commonjs', '', 'require'],
  'import, after Express': ['module', "await import('express')", 'await import'],
}

/** The milliseconds that a new process takes to load each package. */
export async function benchLoad(): Promise<void> {
  const rows = Object.entries(WAYS).map(([way, [type, before, load]]) => {
    const timeOf = (name: string) => {
      const code = `${before}; const at = performance.now(); ${load}('${name}'); console.log(performance.now() - at)`
      const args = [`--input-type=${type}`, '--eval', code]
      return Number(execFileSync(process.execPath, args, { cwd: import.meta.dirname }))
    }
    const starts = Array.from({ length: STARTS }, () => PACKAGES.map(timeOf))
    return [way, ...PACKAGES.map((_, i) => median(starts.map((times) => times[i] as number)).toFixed(0))]
  })
  printTable('Milliseconds to load', ['', ...PACKAGES], rows)
}
