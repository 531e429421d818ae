// The NestJS app of server.ts, on Express, and the module for each limiter.
import type { RequestListener } from 'node:http'
import { Controller, type ExecutionContext, Get, Module, type ModuleMetadata } from '@nestjs/common'
import { APP_GUARD, NestFactory } from '@nestjs/core'
import type { Redis } from 'ioredis'
import type { RateLimitOptions } from 'slidegate'
import { RateLimitModule } from 'slidegate/nest'
import type { Setting } from '../limiters.js'

// The peer is CommonJS, and can require Nest only once that has loaded.
const { ThrottlerGuard, ThrottlerModule } = await import('@nestjs/throttler')

export type Limiter = ModuleMetadata | Promise<ModuleMetadata>

@Controller('v2')
class Payments {
  @Get('payments')
  list() {
    return 'ok'
  }
}

export function slidegate(options: RateLimitOptions): ModuleMetadata {
  return { imports: [RateLimitModule.forRoot(options)] }
}

export async function throttler(
  { limit, windowMs, redis }: Setting,
  header: string,
): Promise<ModuleMetadata> {
  const storage = redis && (await import('@nest-lab/throttler-storage-redis'))
  const module = ThrottlerModule.forRoot({
    throttlers: [{ limit, ttl: windowMs }],
    getTracker: (req) => req.headers[header],
    ...(storage && { storage: new storage.ThrottlerStorageRedisService(redis as Redis) }),
  })
  return { imports: [module], providers: [{ provide: APP_GUARD, useClass: ThrottlerGuard }] }
}

export function constantHeaders(headers: [string, string][]): ModuleMetadata {
  function canActivate(context: ExecutionContext): boolean {
    for (const [name, value] of headers) context.getArgByIndex(1).setHeader(name, value)
    return true
  }
  return { providers: [{ provide: APP_GUARD, useValue: { canActivate } }] }
}

export async function serve(limiter: ModuleMetadata): Promise<RequestListener> {
  @Module({ ...limiter, controllers: [Payments] })
  class App {}
  const app = await NestFactory.create(App, { logger: ['error'] })
  return (await app.init()).getHttpAdapter().getInstance()
}
