// Described by their shape, so that our types hold with Cloudflare's own and without them.

/** The parts of a `DurableObjectNamespace` binding that the store uses. */
export interface ObjectNamespace {
  idFromName(name: string): unknown
  get(id: unknown): {
    fetch(url: string, init: { method: string; body: string }): Promise<ObjectResponse>
  }
}

interface ObjectResponse {
  readonly status: number
  text(): Promise<string>
}

/** The parts of a `DurableObjectState` that the object uses. */
export interface ObjectState {
  readonly storage: {
    readonly sql: Sql
    getAlarm(): Promise<number | null>
    setAlarm(time: number): Promise<void>
    deleteAll(): Promise<void>
  }
}

export interface Sql {
  exec(query: string, ...values: (string | number)[]): { toArray(): Record<string, unknown>[] }
}
