import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

/** How the way to a server behaves. */
export interface Conditions {
  /** Added to each round trip. */
  delayMs?: number
  /** What all connections may carry together, both ways. */
  bytesPerSecond?: number
  /** New connections are accepted, and never answered or closed. */
  swallows?: boolean
}

/** A call that may change a count: on Redis, on Postgres, or in a Durable Object. */
const WRITE = /#\d+\[|COMMIT\b|"id":/

/** A TCP proxy on loopback, through which a server can be far, slow or out of reach. */
export async function startProxy(target: { host: string; port: number }, conditions: Conditions = {}) {
  const sockets = new Set<Socket>()
  /** The losses that are to come. TCP cannot skip bytes, so each ends with its connection, after `silentMs`. */
  const losses: { of: 'call' | 'reply'; silentMs: number; onLoss(): void }[] = []
  let freeAt = 0

  /** Returns a function that does each thing in order, once so many bytes would have arrived. */
  function createWay() {
    let last: Promise<unknown> | undefined
    return (bytes: number, arrive: () => void) => {
      const { delayMs = 0, bytesPerSecond = Number.POSITIVE_INFINITY } = conditions
      const now = performance.now()
      freeAt = Math.max(freeAt, now) + (1000 * bytes) / bytesPerSecond
      const waitMs = freeAt + delayMs / 2 - now
      if (waitMs < 1 && !last) return arrive()
      const arrived = Promise.all([last, sleep(waitMs)]).then(() => {
        if (last === arrived) last = undefined
        arrive()
      })
      last = arrived
    }
  }

  function keep(socket: Socket): Socket {
    sockets.add(socket)
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket))
  }

  const server = createServer({ noDelay: true }, (client) => {
    keep(client)
    if (conditions.swallows) return void client.resume()
    const upstream = keep(connect({ host: target.host, port: target.port, noDelay: true }))
    const [there, back] = [createWay(), createWay()]
    let loss: (typeof losses)[number] | undefined
    let isSilent = false

    function fallSilent({ silentMs, onLoss }: NonNullable<typeof loss>): void {
      isSilent = true
      setTimeout(() => client.destroy(), silentMs).unref()
      onLoss()
    }
    client.on('data', (call) => {
      if (!loss && losses.length > 0 && WRITE.test(call.toString())) loss = losses.shift()
      if (loss?.of === 'call' && !isSilent) fallSilent(loss)
      if (!isSilent) there(call.length, () => upstream.write(call))
    })
    upstream.on('data', (reply) => {
      if (loss && !isSilent) fallSilent(loss)
      if (!isSilent) back(reply.length, () => client.write(reply))
    })
    client.on('close', () => there(0, () => upstream.destroy()))
    upstream.on('close', () => isSilent || back(0, () => client.destroySoon()))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const { port } = server.address() as AddressInfo
  const lose = (of: 'call' | 'reply', silentMs: number) =>
    new Promise<void>((onLoss) => losses.push({ of, silentMs, onLoss }))
  function cut(): void {
    for (const socket of sockets) socket.destroy()
  }

  return {
    port,
    /** The server's URL, by way of the proxy. */
    inFrontOf: (url: string) => url.replace(`:${target.port}`, `:${port}`),
    /** Replaces the conditions, and calls off the losses that have not happened yet. */
    set(next: Conditions = {}): void {
      conditions = next
      losses.length = 0
    },
    /** The next call that writes never arrives. Resolves once that has happened. */
    loseCall: (silentMs = 0) => lose('call', silentMs),
    /** The next call that writes is carried out, and its reply never arrives. */
    loseReply: (silentMs = 0) => lose('reply', silentMs),
    cut,
    async stop() {
      cut()
      await once(server.close(), 'close')
    },
  }
}
