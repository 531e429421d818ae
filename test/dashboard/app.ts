import { createLimiter, memoryStore } from 'slidegate'
import { serve as serveLimited } from '../engine/rig.js'
import { serve } from './rig.js'

export const CALLERS = [
  { id: 'acme-web', pool: 'acme' },
  { id: 'globex-app', pool: 'globex', email: 'ops@globex.example' },
]

/** A middleware and a `createLimiter` on one store. acme-web has been refused twice, and an address is locked out. */
export async function startApp(options = {}) {
  const changes = []
  const onEvent = (event) => event.type === 'control' && changes.push(event)
  const shared = { store: memoryStore(), controls: true, activity: true, onEvent, logger: false, ...options }
  const { limiter, send } = serveLimited({
    ...shared,
    trustProxy: '10.0.0.0/24',
    identify: (request) => CALLERS.find(({ id }) => id === request.header('x-caller')),
    lookup: ({ caller, pool }) => CALLERS.find((known) => Object.values(known).includes(caller ?? pool)),
    rules: [
      { name: 'api', title: 'API requests', by: 'caller', limit: 3, window: '1h' },
      {
        name: 'tokens',
        unit: 'tokens',
        by: 'pool',
        limit: 5000,
        period: 'month',
        cost: 500,
        plans: { top: 'unlimited' },
      },
      { name: 'trial', by: 'ip', limit: 1, window: '1h', shadow: true },
    ],
  })
  const logins = createLimiter({
    ...shared,
    rules: [
      { name: 'logins', by: 'ip', limit: 1, window: '1h', blockFor: '2h' },
      { name: 'accounts', by: 'key', limit: 4, window: '1h' },
    ],
  })
  const statusFor = async (id) => (await send('192.0.2.1', { headers: { 'x-caller': id } })).status
  for (const id of [...Array(5).fill('acme-web'), 'globex-app']) await statusFor(id)
  for (let i = 0; i < 2; i++) await logins.consume({ ip: '203.0.113.9', key: 'account-7' })
  const { url, call } = await serve([limiter, logins])
  return { url: `${url}/`, limiter, logins, statusFor, send, call, changes }
}

export const card = (title: string) => `section:has(h2:has-text("${title}"))`
