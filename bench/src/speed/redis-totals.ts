import { command } from '../../../test/support/redis-command.js'
import type { RedisServer } from '../../../test/support/redis-server.js'

/** The servers' CPU in microseconds, and their commands, those of scripts included. */
export async function totals(servers: readonly RedisServer[]): Promise<[number, number]> {
  const info = (await Promise.all(servers.map((server) => command(server, 'INFO')))).join()
  const sum = (field: RegExp) =>
    [...info.matchAll(field)].reduce((total, [, value]) => total + Number(value), 0)
  return [1e6 * sum(/used_cpu_(?:sys|user):(\S+)/g), sum(/total_commands_processed:(\d+)/g)]
}
