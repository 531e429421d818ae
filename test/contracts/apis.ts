import { FRAMEWORKS } from '../support/frameworks.js'
import { startStores } from '../support/stores.js'

/** Each framework on each store, with a `serve` that applies a preset, and one fake clock for both. */
export async function servers(preset, verifyKey) {
  const stores = await startStores()
  return FRAMEWORKS.filter(({ name }) => !['Express 4', 'Koa 2', 'Hono 5'].includes(name)).flatMap(
    ({ name, serve }) =>
      Object.entries(stores).map(([storeName, createStore]) => ({
        name: `${name} on ${storeName}`,
        async serve(options = {}, handler = undefined) {
          const store = createStore(() => app.clock.now)
          const app = await serve(
            preset({ verifyKey, store, storeTimeout: '5s', trustProxy: 1, ...options }),
            { handler },
          )
          return app
        },
      })),
  )
}

/** A shared store that is down. */
export const deadStore = { decide: () => Promise.reject(new Error('down')) }
