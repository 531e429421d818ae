import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

/** A TCP proxy on loopback that can lose a reply. */
export interface LossyProxy {
  readonly url: string
  /** Lets the next script run, and cuts its connection in place of the reply. Resolves once it has. */
  loseReply(): Promise<void>
  /** Cuts the connection in place of passing on the next call. */
  loseCall(): void
  stop(): Promise<void>
}

export async function startProxy(target: { host: string; port: number }): Promise<LossyProxy> {
  const sockets = new Set<Socket>()
  let losesCall = false
  let onLoss: (() => void) | undefined

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: target.host, port: target.port, noDelay: true })
    const cut = () => {
      client.destroy()
      upstream.destroy()
    }
    for (const socket of [client, upstream]) {
      sockets.add(socket)
      socket.on('error', cut).on('close', () => {
        sockets.delete(socket)
        cut()
      })
    }
    client.on('data', (call) => {
      if (losesCall) cut()
      else upstream.write(call)
      losesCall = false
    })
    upstream.on('data', (reply) => {
      if (onLoss && /#\d+\[/.test(reply.toString())) {
        cut()
        onLoss()
        onLoss = undefined
      } else client.write(reply)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `redis://127.0.0.1:${(server.address() as AddressInfo).port}`,
    loseReply: () =>
      new Promise((resolve) => {
        onLoss = resolve
      }),
    loseCall() {
      losesCall = true
    },
    async stop() {
      for (const socket of sockets) socket.destroy()
      await once(server.close(), 'close')
    },
  }
}
