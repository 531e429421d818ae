/** Every episode begins half a minute before a day ends. */
export const START_MS = Date.UTC(2027, 0, 10, 23, 59, 30)

/**
 * They share addresses, prefixes, pools and keys, and some lack a part. `group` is how the address is counted. Ann is
 * here twice, so her plan changes again and again, in the middle of windows and periods.
 */
export const PEOPLE = [
  { group: 'a', ip: '203.0.113.1', key: 'k1', caller: { id: 'ann', pool: 'acme' } },
  { group: 'b', ip: '2001:db8::1', key: 'k2', caller: { id: 'bob', pool: 'acme', plan: 'pro' } },
  { group: 'b', ip: '2001:db8::2', key: 'k1', caller: { id: 'acme' } },
  { group: 'a', ip: '::ffff:203.0.113.1' },
  { group: 'a', ip: '203.0.113.1', key: 'k1', caller: { id: 'ann', pool: 'acme', plan: 'pro' } },
]

const BYS = ['ip', 'caller', 'pool', 'key', 'all', ['ip', 'key']]

export const subjectOf = ({ ip, caller, key }) => ({ ip, caller, key })

/** A name for the person's bucket under the rule. */
export function bucketName(rule, { group, caller, key }) {
  const callerName = caller && `caller ${caller.id}`
  const parts = {
    all: 'all',
    caller: callerName,
    pool: caller?.pool ? `pool ${caller.pool}` : callerName,
    key: key && `key ${key}`,
  }
  return [rule.name, ...[rule.by].flat().map((part) => parts[part] ?? `ip ${group}`)].join()
}

/** The plan whose limit the person has under the rule, or null for the rule's own. */
export const planOf = (rule, { caller }) => (rule.plans && caller?.plan) ?? null

export const asNumber = (limit) => (limit === 'unlimited' ? Number.POSITIVE_INFINITY : limit)

/** The person's limit under the rule, short of any control. */
export const limitOf = (rule, person) =>
  asNumber(rule.plans?.[planOf(rule, person)] ?? rule.limit ?? rule.concurrency)

/** Under a period, even a caller who has no limit is counted. */
export const isCounted = (rule, limit) => Number.isFinite(limit) || rule.period !== undefined

/** The kinds of change that give somebody another limit. */
export const NEW_LIMITS = ['override', 'add', 'setLimit']

/** One to three rules, as `createLimiter` takes them. `scale` multiplies their limits. */
export function drawRules(random, { shadows = false, lockouts = true, scale = 1 } = {}) {
  return Array.from({ length: 1 + random(3) }, (_, index) => {
    const rule = { name: `rule${index}`, by: random.pick(BYS) }
    if (random.oneIn(3)) rule.plans = { pro: random.pick([9 * scale, 'unlimited']) }
    if (shadows && index > 0 && random.oneIn(4)) rule.shadow = true
    if (random.oneIn(5)) return { ...rule, concurrency: (1 + random(3)) * scale }
    if (random.oneIn(3)) rule.warnAt = [0.5, 1]
    if (lockouts && random.oneIn(3)) rule.blockFor = random.pick([1000, 7000])
    if (random.oneIn(4)) return { ...rule, limit: (5 + random(40)) * scale, period: 'day' }
    return { ...rule, limit: (2 + random(10)) * scale, window: random.pick([1000, 3000, 8000]) }
  })
}

/** A cost from `amounts` for each rule that has costs. */
export function drawCosts(random, rules, amounts) {
  const costly = rules.filter(({ concurrency }) => !concurrency)
  return Object.fromEntries(costly.map(({ name }) => [name, random.pick(amounts)]))
}

/** A change of the controls, or a reset, for `change` on a front or on the model. */
export function drawChange(random, rules) {
  const [person, rule] = [random.pick(PEOPLE), random.pick(rules)]
  const kind = random.pick([
    'reset',
    'reset',
    ...NEW_LIMITS,
    ...NEW_LIMITS,
    'clearOverride',
    'clearLimit',
    'ban',
    'unban',
  ])
  const banned = person.caller && random.oneIn(2) ? { caller: person.caller.id } : { ip: person.ip }
  const limit = random.pick([0, 1, 6, 50, 'unlimited'])
  // Only an addition under a period ends by itself with no length.
  const forMs = random.pick(kind === 'add' && rule.period ? [4000, undefined] : [500, 4000])
  return { kind, person, rule, banned, limit, add: random.pick([1, 4]), plan: planOf(rule, person), forMs }
}

/** The rules that a reset covers. */
export function resettable(rules) {
  const own = rules.filter(({ by }) => by !== 'all')
  return own.length > 0 ? own : rules
}
