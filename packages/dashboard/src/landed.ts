import type { Call } from './call.js'
import { allEntries, type Entry, keyOf } from './entries.js'
import { explain } from './explain.js'
import { ruleWithId, withControls } from './limiters.js'

const CHANGES = ['ban', 'unban', 'override', 'clearOverride', 'setLimit', 'clearLimit', 'reset'] as const

/**
 * For a change that got no answer, with its own parameters: whether the store now is as the change would leave it.
 * Undefined if that cannot be told. It rejects while a store is down.
 */
export async function landed(call: Call): Promise<{ hasLanded: boolean | undefined }> {
  const { choice, text, who } = call.parameters
  const change = choice('change', CHANGES)
  if (change === 'reset') {
    const { standings } = await explain(await call.limiters.known(), who())
    // Any count may be from requests since the reset.
    return {
      hasLanded:
        standings.some(({ id, used, reason }) => id === text('rule') && used === 0 && reason !== 'blocked') ||
        undefined,
    }
  }
  const entry = await entryOf(call, change)
  if (change === 'unban' || change.startsWith('clear')) return { hasLanded: entry === undefined }
  const isAsAsked = (['limit', 'add'] as const).every(
    (field) => text(field) === entry?.effect?.[field]?.toString(),
  )
  return {
    hasLanded:
      entry !== undefined && isAsAsked && (change === 'ban' || entry.note === (text('note') ?? null)),
  }
}

async function entryOf(
  { limiters, parameters }: Call,
  change: (typeof CHANGES)[number],
): Promise<Entry | undefined> {
  const all = await limiters.known()
  const [who, id] = [parameters.who(), parameters.text('rule')]
  const { entries, failures } = await allEntries(withControls(all))
  if (failures[0]) throw new Error(`slidegate: ${failures[0]}`)
  const isOverride = change === 'override' || change === 'clearOverride'
  // The list may name an override by its pool, or by the digest of its key.
  if (isOverride && id !== undefined && Object.keys(who).length > 0)
    return (await explain(all, who)).overrides.find(({ effect }) => effect?.id === id)
  const name = id === undefined ? parameters.text('formerRule') : ruleWithId(all, id).rule.name
  const plan = isOverride ? {} : { plan: parameters.text('plan') ?? null }
  const wanted = keyOf(
    name === undefined ? { who } : { who, effect: { id, name, ...plan, limit: undefined, isUnused: false } },
  )
  return entries.find((entry) => keyOf(entry) === wanted)
}
