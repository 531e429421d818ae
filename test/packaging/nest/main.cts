// A CommonJS app, as Nest's own template is. It prints each response's status and what remains.
import { Controller, Get, Module, Post, Query, Redirect } from '@nestjs/common'
import { NestFactory } from '@nestjs/core'
import { ExpressAdapter } from '@nestjs/platform-express'
import { FastifyAdapter } from '@nestjs/platform-fastify'
import { memoryStore, type RateLimitRequest, type Store } from 'slidegate'
// biome-ignore lint/style/useImportType: Nest injects by the class, which must be there at run time
import { RateLimit, RateLimiter, RateLimitModule, SkipRateLimit } from 'slidegate/nest'

@Controller()
class Cats {
  constructor(private readonly limiter: RateLimiter) {}

  @Get()
  @RateLimit({ limit: 1, window: '1m', by: 'ip' })
  find() {
    return 'ok'
  }

  @Get('away')
  @Redirect('/', 302)
  away() {}

  @Get('fetched')
  async fetched(@Query('url') url: string) {
    return (await fetch(url, { method: 'POST' })).text()
  }

  @Post()
  @SkipRateLimit()
  forgive() {
    return this.limiter.resetAll()
  }
}

@Module({ providers: [{ provide: 'STORE', useFactory: () => memoryStore() }], exports: ['STORE'] })
class Stores {}

const limits = RateLimitModule.forRootAsync({
  imports: [Stores],
  inject: ['STORE'],
  useFactory: (store: Store) => ({
    store,
    identify: ({ native }: RateLimitRequest<{ user?: { id: string } }>) => native.user,
    name: 'api',
    by: 'caller',
    limit: 9,
    window: '1m',
  }),
})

@Module({ imports: [limits], controllers: [Cats] })
class App {}

async function main() {
  for (const adapter of [new ExpressAdapter(), new FastifyAdapter()]) {
    const app = await NestFactory.create(App, adapter, { logger: false })
    await app.listen(0, '127.0.0.1')
    const url = await app.getUrl()
    const seen = []
    for (const target of [
      'GET /',
      'GET /',
      'GET /away',
      `GET /fetched?url=${url}/skipped`,
      'POST /',
      'GET /',
    ]) {
      const [method, path] = target.split(' ')
      const { status, headers } = await fetch(url + path, { method, redirect: 'manual' })
      seen.push(`${status}:${headers.get('x-ratelimit-remaining')}`)
    }
    console.log(seen.join(' '))
    await app.close()
  }
}
void main()
