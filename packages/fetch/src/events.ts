// SvelteKit and h3 give a handler an event, which knows more of the request than its `Request` does.

import type { Env } from '../../internal/src/platform.js'

export interface HostEvent {
  /** SvelteKit. */
  getClientAddress?(): string
  /** h3 2 has a `Request` here, with the peer's address. h3 1 has Node's own request. */
  req?: { ip?: string; originalUrl?: string; socket?: { remoteAddress?: string } }
}

/** The event as a server that tells the peer's address. Undefined for anything that is no event. */
export function envOfEvent(event: HostEvent | undefined): Env | undefined {
  if (!event?.getClientAddress && !event?.req) return undefined
  return { requestIP: () => ({ address: addressOf(event) }) }
}

function addressOf(event: HostEvent): string | undefined {
  try {
    return event.getClientAddress?.() ?? event.req?.socket?.remoteAddress ?? event.req?.ip
  } catch {
    // SvelteKit throws where its adapter has no address.
    return undefined
  }
}

/** h3 1 routes by the path as it was sent, where a `Request` would have resolved its dot segments. */
export function sentPathOf(event: HostEvent | undefined): string | undefined {
  return event?.req?.originalUrl?.match(/^\/[^?#]*/)?.[0]
}

/** h3 2's server, srvx, gives a request that knows its peer. This is the event that h3 would make of it. */
export function eventOf(request: Request & { ip?: string; runtime?: object }): HostEvent | undefined {
  return request.runtime && { req: request }
}
