import { Controller, Get, type INestApplication, Inject, Ip, Module, Post } from '@nestjs/common'
import { NestFactory } from '@nestjs/core'
import type { Store } from 'slidegate'
import { RateLimit, RateLimiter, RateLimitModule, SkipRateLimit } from 'slidegate/nest'
import { storeFor } from './store.js'

@Module({ providers: [{ provide: 'STORE', useFactory: () => storeFor('nest') }], exports: ['STORE'] })
class StoreModule {}

@Controller('nest')
class ReportsController {
  constructor(@Inject(RateLimiter) private readonly limiter: RateLimiter) {}

  /** Under this rule and the module's, and charged to both or to neither. */
  @Post('reports')
  @RateLimit({ name: 'reports', limit: 3, window: '10s' })
  create() {
    return { status: 'queued' }
  }

  @Get('quota')
  @SkipRateLimit()
  quota(@Ip() ip: string) {
    return this.limiter.peek('reports', { ip })
  }
}

@Module({
  imports: [
    RateLimitModule.forRootAsync({
      imports: [StoreModule],
      inject: ['STORE'],
      useFactory: (store: Store) => ({ name: 'site', limit: 30, window: '1m', store }),
    }),
  ],
  controllers: [ReportsController],
})
class AppModule {}

/** On Express. Pass `new FastifyAdapter()` for Fastify, and nothing else changes. */
export async function nestApp(): Promise<INestApplication> {
  const app = await NestFactory.create(AppModule, { logger: ['error', 'warn'] })
  return app.init()
}
