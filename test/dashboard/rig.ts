import { dashboard } from 'slidegate/dashboard'
import { listen } from '../support/listen.js'

/** The role is whatever the cookie says, so that a browser can have one. */
export const byCookie = ({ header }) => /role=(\w+)/.exec(header('cookie') ?? '')?.[1]

/** Sends a call as the page does. */
export function callerOf(url: string, role = 'edit') {
  return async function call(method: string, parameters, headers = {}) {
    const response = await fetch(url, {
      method,
      headers: { cookie: `role=${role}`, 'slidegate-call': `${new URLSearchParams(parameters)}`, ...headers },
    })
    const text = await response.text()
    return { status: response.status, body: response.ok ? JSON.parse(text) : text }
  }
}

export async function serve(limiters, authorize = byCookie) {
  const app = await listen(dashboard(limiters, { authorize }).node)
  return { ...app, call: callerOf(app.url) }
}
