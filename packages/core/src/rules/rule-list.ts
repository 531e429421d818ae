import { invalid } from '../../../internal/src/check.js'
import type { RuleFields } from './options.js'
import type { CompiledRule } from './rule.js'

export interface RuleListOptions extends Omit<RuleFields, 'name'> {
  name?: string | undefined
  rules?: readonly RuleFields[] | undefined
  store?: unknown
}

/** Compiles the `rules` of some options, or the one rule whose `fields` they have inline. */
export function compileRules(
  options: RuleListOptions,
  fields: readonly (keyof RuleFields)[],
  compile: (rule: RuleFields, label: string) => CompiledRule,
): CompiledRule[] {
  const { rules, name = options.store ? undefined : 'default' } = options
  if (rules === undefined) {
    const inline = Object.fromEntries(fields.map((field) => [field, options[field]]))
    return [compile({ ...inline, name } as RuleFields, '')]
  }
  if (!Array.isArray(rules) || rules.length === 0)
    throw invalid('rules', rules, 'Pass a list of at least one rule')
  const stray = fields.find((field) => options[field] !== undefined)
  if (stray) throw invalid(stray, options[stray], 'With rules, it belongs inside a rule')

  return rules.map((rule: RuleFields, i) => {
    const compiled = compile(rule, `rules[${i}].`)
    if (rules.findIndex(({ name }) => name === rule.name) < i) {
      throw invalid(`rules[${i}].name`, rule.name, 'An earlier rule has that name: give each its own')
    }
    return compiled
  })
}

export const findRule = (rules: readonly CompiledRule[], name: string): CompiledRule | undefined =>
  rules.find(({ quota }) => quota.name === name)

export function ruleNamed(rules: readonly CompiledRule[], name: string): CompiledRule {
  const rule = findRule(rules, name)
  if (rule) return rule
  throw invalid('rule', name, `The known rules are ${rules.map(({ quota }) => `'${quota.name}'`).join(', ')}`)
}
