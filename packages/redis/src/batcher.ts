import { DamagedBucketError } from 'slidegate'

/** Redis serves nobody else while a script runs. This many keys take it about a tenth of a millisecond. */
const BATCH_KEYS = 32

/** On Workers a request may not wait for I/O that another one began, so nothing is batched there. */
const nextTurn: ((flush: () => void) => void) | undefined =
  globalThis.navigator?.userAgent === 'Cloudflare-Workers' ? undefined : globalThis.setImmediate

interface Waiting {
  resolve(reply: never): void
  reject(error: unknown): void
}

export type Batcher = <Reply>(keys: readonly string[], command: string) => Promise<Reply>

/** Gathers the commands of one turn of the event loop into as few calls as their size allows. */
export function createBatcher(
  send: (keys: readonly string[], commands: string) => Promise<unknown[]>,
): Batcher {
  let keys: string[] = []
  let waiting: Waiting[] = []
  let commands = ''
  let lastCommand = ''

  function flush(): void {
    const batch = waiting
    if (batch.length === 0) return
    send(keys, `[${commands}]`).then(
      (replies) =>
        batch.forEach(({ resolve, reject }, i) => {
          const reply = replies[i]
          if (typeof reply === 'string') reject(new DamagedBucketError(reply))
          else resolve(reply as never)
        }),
      (error) => {
        for (const { reject } of batch) reject(error)
      },
    )
    keys = []
    waiting = []
  }

  return (commandKeys, command) =>
    new Promise((resolve, reject) => {
      const isFirst = waiting.length === 0
      commands = isFirst ? command : `${commands},${command === lastCommand ? 0 : command}`
      lastCommand = command
      keys.push(...commandKeys)
      waiting.push({ resolve, reject })
      if (!nextTurn || keys.length >= BATCH_KEYS) flush()
      else if (isFirst) nextTurn(flush)
    })
}
