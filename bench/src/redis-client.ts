import type { Cluster, Redis } from 'ioredis'

// ioredis is loaded only where it is used. Merely loading it slows some contenders in memory by a sixth.

export const connect = async (url: string): Promise<Redis> => new (await import('ioredis')).Redis(url)

export const connectToCluster = async (nodes: { host: string; port: number }[]): Promise<Cluster> =>
  new (await import('ioredis')).Cluster(nodes)
