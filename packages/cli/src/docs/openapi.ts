import { randomUUID } from 'node:crypto'
import type { RateLimitOptions, RuleDescription } from 'slidegate'
import { compilePolicy } from '../../../core/src/rules/policy.js'
import { isRecord } from '../../../internal/src/check.js'
import { listed, rate } from '../wording.js'
import { plain } from './markdown.js'
import { makeSamples, meaningOf, type Samples } from './samples.js'

interface Response {
  $ref?: string
  description?: string
  headers?: Record<string, unknown>
  content?: unknown
}

interface WithServers {
  servers?: { url?: string; variables?: Record<string, { default?: string }> }[]
}

type Operation = WithServers & { responses?: Record<string, Response> }

const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query'] as const

interface Document extends WithServers {
  openapi?: unknown
  paths?: Record<string, WithServers & { [Method in (typeof METHODS)[number]]?: Operation }>
}

/** Gives each operation that one of `rules` covers its 429 and headers. What the document says already is kept. */
export async function withLimits(
  json: string,
  config: RateLimitOptions,
  rules: readonly RuleDescription[],
): Promise<{ json: string; limited: number }> {
  const { document, write } = read(json)
  const tests = new Map(
    compilePolicy(config, 'local').rules.map(({ quota, matches }) => [quota.name, matches]),
  )
  let limited = 0
  for (const [template, item] of Object.entries(document.paths ?? {})) {
    for (const method of METHODS) {
      const operation = item?.[method]
      if (!operation) continue
      // A value that no pattern spells out, so that only a parameter or a wildcard matches it.
      const path = (basePath(operation.servers ?? item.servers ?? document.servers) + template).replace(
        /\{[^}]*\}/g,
        '~',
      )
      const covering = rules.filter(({ name }) => tests.get(name)?.(method.toUpperCase(), path) ?? true)
      if (covering.length === 0) continue
      describe(operation, covering, await makeSamples(config, covering))
      limited++
    }
  }
  return { json: write(), limited }
}

function read(json: string): { document: Document; write(): string } {
  // The bounds of a 64-bit integer would be rounded, so long numbers travel as marked text.
  const mark = randomUUID()
  const marked = json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]{15,}/gi, (token) =>
    token[0] === '"' ? token : `"${mark}${token}"`,
  )
  if (!json.trimStart().startsWith('{')) throw new Error('it is not JSON. Convert a YAML document first')
  const document: Document = JSON.parse(marked)
  if (!String(document.openapi).startsWith('3.')) throw new Error('it is not an OpenAPI 3 document')
  const indent = /^[ \t]+/m.exec(json)?.[0] ?? 2
  return {
    document,
    write: () => JSON.stringify(document, null, indent).replace(new RegExp(`"${mark}([^"]+)"`, 'g'), '$1'),
  }
}

function basePath([server]: WithServers['servers'] = []): string {
  const url = (server?.url ?? '').replace(
    /\{([^}]*)\}/g,
    (_, name) => server?.variables?.[name]?.default ?? '',
  )
  return url.replace(/^(\w+:)?\/\/[^/]*/, '').replace(/\/$/, '')
}

function describe(operation: Operation, rules: readonly RuleDescription[], samples: Samples): void {
  const published = rules
    .filter(({ headers }) => headers)
    .map((rule) => `${plain(rule.name)} (${rate(rule)})`)
  const isJson = samples.contentType.includes('json')
  operation.responses ??= {}
  operation.responses['429'] ??= {
    description: `Too many requests.${published.length > 0 ? ` Limits: ${listed(published)}.` : ''}`,
    content: {
      [samples.contentType.replace(/;.*/, '')]: { example: isJson ? JSON.parse(samples.body) : samples.body },
    },
  }
  for (const [status, response] of Object.entries(operation.responses)) {
    // A reference may be shared with operations that have no limit, and can have nothing beside it.
    if (!isRecord(response as unknown) || response.$ref || status.startsWith('x-')) continue
    const declared = Object.keys(response.headers ?? {}).map((name) => name.toLowerCase())
    for (const [name, value] of Object.entries(status === '429' ? samples.refused : samples.admitted)) {
      if (declared.includes(name.toLowerCase())) continue
      const schema = { type: /^\d+$/.test(value) ? 'integer' : 'string' }
      response.headers = { ...response.headers, [name]: { description: meaningOf(name, samples), schema } }
    }
  }
}
