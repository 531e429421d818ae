// Bundles packages/dashboard/page into one HTML document.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { buildSync } from 'esbuild'

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`

/** A plugin for Rolldown and Vitest. It supplies the module that packages/dashboard/src/built-page.d.ts declares. */
export const builtPage = () => ({
  name: 'built-page',
  resolveId: (id) => (id === './built-page.js' ? '\0built-page' : undefined),
  load: (id) => (id === '\0built-page' ? `export const page = ${JSON.stringify(buildPage())}` : undefined),
})

function buildPage() {
  const { outputFiles } = buildSync({
    entryPoints: ['packages/dashboard/page/main.tsx'],
    outdir: 'unused',
    write: false,
    bundle: true,
    minify: true,
    // Under the package's `sideEffects: false`, the style sheet's import would be dropped.
    ignoreAnnotations: true,
    target: 'es2022',
  })
  const [script, style] = ['.js', '.css'].map(
    (end) => outputFiles.find(({ path }) => path.endsWith(end)).text,
  )
  const licences = ['preact', 'uplot'].map(
    (name) => `${name}\n${readFileSync(`node_modules/${name}/LICENSE`)}`,
  )
  const html = readFileSync('packages/dashboard/page/index.html', 'utf8')
    .replace('</head>', (end) => `<style>${style}</style>${end}`)
    .replace('</body>', (end) => `<!--\n${licences.join('\n')}--><script>${script}</script>${end}`)
  return { html, scriptHash: hashOf(script), styleHash: hashOf(style) }
}
