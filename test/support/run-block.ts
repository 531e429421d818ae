import { compileFunction } from 'node:vm'
import { transform } from 'esbuild'

/** Runs a block of the docs as printed. `scope` is what the page leaves to the reader. */
export async function runBlock(block: string, scope: Record<string, unknown>): Promise<void> {
  const modules = new Map<string, unknown>()
  for (const [, name] of block.matchAll(/^import .* from '(.+?)'/gm)) {
    modules.set(name, { ...(await import(name)), __esModule: true })
  }
  const names = { require: (name: string) => modules.get(name), ...scope }
  const { code } = await transform(block, { format: 'cjs' })
  compileFunction(code, Object.keys(names))(...Object.values(names))
}
