// What the load generator and the app processes agree on.

export const LIMIT = 20
export const WINDOW_MS = 2000
/** The default `storeTimeout`. */
export const DEADLINE_MS = 250

export const TOPOLOGIES = ['single', 'sentinel', 'cluster'] as const
export type Topology = (typeof TOPOLOGIES)[number]

type Node = { host: string; port: number }

export interface Addresses {
  single: string
  sentinel: { name: string; sentinels: Node[] }
  cluster: Node[]
}

/** One request, as the middleware saw it. It travels in a response header, so that the app keeps nothing. */
export interface Trace {
  startMs: number
  endMs: number
  /** It was decided without Redis, in an outage declared before it arrived. */
  afterTrip: boolean
  /** It was answered in a later turn of the event loop than it arrived in. */
  yielded: boolean
}

export interface Happening {
  topology: Topology
  type: 'store-down' | 'store-up' | 'ready'
  atMs: number
}

export interface Status {
  port: number
  atMs: number
  heapBytes: number
  /** Commands that the single server's client has yet to get an answer to. */
  queued: number
  happenings: Happening[]
}
