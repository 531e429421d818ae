import type { Allowance, HeaderValues, RuleDescription } from 'slidegate'
import { figure, listed, measure, rate, span } from '../wording.js'
import { code, codeBlock, plain, table } from './markdown.js'
import { meaningOf, type Samples } from './samples.js'

const COUNTED_BY = {
  ip: 'IP address',
  caller: 'account',
  pool: 'account or shared pool',
  all: 'all clients together',
  variable: 'a value in the request',
}

const RETRY = `async function fetchWithRetry(url, options, attempts = 5) {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url, options)
    const seconds = response.headers.get('Retry-After')
    if (![429, 503].includes(response.status) || seconds === null || attempt === attempts) return response
    await response.body?.cancel()
    await new Promise((resolve) => setTimeout(resolve, (Number(seconds) + Math.random() * attempt) * 1000))
  }
}`

/** The public page on a policy's limits, in Markdown. */
export function toPage(rules: readonly RuleDescription[], samples: Samples): string {
  return [
    '# Rate limits',
    'This API limits how much each client may send, so that it stays fast for everyone.',
    ...limits(rules),
    ...plans(rules),
    ...headers(samples),
    ...refusal(rules, samples),
    '## How to retry',
    'Wait for the seconds in `Retry-After`, and add a short random delay so that your workers do not all return at once. A refused request was not carried out, so it is safe to send again. A 429 with no `Retry-After` can never fit the limit: do not repeat it.',
    codeBlock('js', RETRY),
  ].join('\n\n')
}

function limits(rules: readonly RuleDescription[]): string[] {
  const rows = rules.map((rule) => [
    plain(rule.name),
    appliesTo(rule),
    rule.headers ? rate(rule) : 'Not published',
    listed(rule.by.map((kind) => COUNTED_BY[kind])).replace(/^./, (letter) => letter.toUpperCase()),
  ])
  const remarks = [
    rules.length > 1 &&
      'A request must fit every limit that applies to it. A refused request uses up none of them.',
    rules.some(({ windowMs }) => windowMs) &&
      'Windows slide: a request counts for one window from when it is made, so quota returns bit by bit.',
    rules.some(({ by }) => by.includes('caller') || by.includes('pool')) &&
      'A request with no valid credentials is counted by its IP address.',
    ...rules.map(remarksOn),
  ].filter(Boolean)
  const list = remarks.length > 0 ? [remarks.map((remark) => `- ${remark}`).join('\n')] : []
  return ['## Limits', table(['Name', 'Applies to', 'Limit', 'Counted by'], rows), ...list]
}

function appliesTo({ match, except }: RuleDescription): string {
  const included = match.length > 0 ? match.map(code).join(', ') : 'Every request'
  return except.length > 0 ? `${included}, except ${except.map(code).join(', ')}` : included
}

function remarksOn({ name, period, timeZone, cost, skip, refundWhen, blockForMs }: RuleDescription): string {
  const day = {
    day: 'every day',
    week: 'every Monday',
    month: 'on the first day of the month, or on your billing day',
  }
  const remarks = [
    period && `All of the quota returns at midnight (${plain(timeZone ?? 'UTC')}) ${day[period]}.`,
    cost === 'variable' && 'Requests differ in how much of the limit they take.',
    typeof cost === 'number' && cost !== 1 && `Each request counts as ${figure(cost)}.`,
    skip && 'Some requests are exempt.',
    refundWhen && 'Some requests do not count, depending on their response.',
    blockForMs && `Going over the limit locks you out for ${span(blockForMs)}.`,
  ].filter(Boolean)
  return remarks.length > 0 ? `${code(name)}: ${remarks.join(' ')}` : ''
}

function plans(all: readonly RuleDescription[]): string[] {
  const rules = all.filter((rule) => rule.headers && Object.keys(rule.plans).length > 0)
  if (rules.length === 0) return []
  const cell = (limit: Allowance | 'variable') =>
    limit === 'unlimited' ? 'No limit' : limit === 'variable' ? 'Varies' : figure(limit)
  const rows = [...new Set(rules.flatMap((rule) => Object.keys(rule.plans)))].map((plan) => [
    plan === 'anonymous' ? 'No credentials' : plain(plan),
    ...rules.map((rule) =>
      cell(Object.hasOwn(rule.plans, plan) ? (rule.plans[plan] as Allowance) : rule.limit),
    ),
  ])
  const head = ['Plan', ...rules.map((rule) => `${plain(rule.name)}, ${measure(rule)}`)]
  return ['## Plans', table(head, [...rows, ['Any other', ...rules.map(({ limit }) => cell(limit))]])]
}

function headers(samples: Samples): string[] {
  const rows = Object.entries({ ...samples.refused, ...samples.admitted }).map(([name, value]) => [
    code(name),
    meaningOf(name, samples),
    code(value),
  ])
  return [
    '## Headers',
    'These response headers say where you stand.',
    table(['Header', 'Meaning', 'Example'], rows),
  ]
}

function refusal(rules: readonly RuleDescription[], { refused, contentType, body }: Samples): string[] {
  const fields: HeaderValues = { 'Content-Type': contentType, ...refused }
  const head = ['HTTP/1.1 429 Too Many Requests', ...Object.entries(fields).map((field) => field.join(': '))]
  const outage = rules.some(({ onStoreFailure }) => onStoreFailure === 'refuse')
    ? ['If a limit cannot be checked for a moment, the status is 503. Retry it in the same way.']
    : []
  return [
    '## When you go over',
    'The request is refused with status 429:',
    codeBlock('http', `${head.join('\n')}\n\n${indented(body)}`),
    ...outage,
  ]
}

function indented(body: string): string {
  try {
    return JSON.stringify(JSON.parse(body), null, 2)
  } catch {
    return body
  }
}
