import { expect, test } from 'vitest'
import { sleep, useFakeClock } from '../engine/rig.js'
import { seeds } from './random.js'
import { CATCHES_UP_MS, runStory } from './story.js'

useFakeClock()

/** One process loses the store, and locks the person out by itself. The person then tries the other processes. */
async function lockOutInOutage({ random, start }) {
  // The lockout outlasts the window, so that the written-back hits alone cannot explain a refusal.
  const rule = { limit: 1 + random(8), window: random.pick([1000, 3000]), blockFor: 10_000 + random(5000) }
  const [cutOff, ...others] = [start(rule), start(rule), start(rule)]
  const askOther = async () => (await random.pick(others).ask()).decision

  const callsBefore = random(rule.limit + 1)
  for (let call = 0; call < callsBefore; call++) await cutOff.ask()
  const backAt = cutOff.suffer(random.pick(['partition', 'rejections', 'refused writes']), 500 + random(3000))
  for (let call = callsBefore; call < rule.limit; call++) await cutOff.ask()
  const { decision: first } = await cutOff.ask()
  const endsAt = Date.now() + rule.blockFor

  const during = []
  await sleep(backAt + CATCHES_UP_MS - Date.now())
  while (Date.now() < endsAt - 100) {
    during.push(await askOther())
    await sleep(random(1500))
  }
  // A call that the outage held up may reach the store at its end, and begin the lockout there.
  await sleep(backAt + rule.blockFor + 100 - Date.now())
  return { first, during, after: await askOther() }
}

test('a lockout begun in an outage holds in other processes once the store is back', {
  timeout: 3_600_000,
}, async () => {
  for (const seed of seeds(30)) {
    const { first, during, after } = await runStory(seed, lockOutInOutage)
    expect(first, `SEED=${seed}`).toMatchObject({ reason: 'limit', degraded: true })
    expect(new Set(during.map(({ reason }) => reason)), `SEED=${seed}`).toEqual(new Set(['blocked']))
    expect(after, `SEED=${seed}`).toMatchObject({ allowed: true, degraded: false })
  }
})
