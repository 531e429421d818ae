import { Catch, Controller, Get, HttpException, Injectable, Req, UseGuards } from '@nestjs/common'
import { APP_FILTER, APP_GUARD, BaseExceptionFilter, ExternalContextCreator, Reflector } from '@nestjs/core'
import { memoryStore } from 'slidegate'
import { rateLimit as forExpress } from 'slidegate/express'
import {
  RateLimit,
  RateLimitException,
  RateLimiter,
  RateLimitGuard,
  RateLimitModule,
  SkipRateLimit,
} from 'slidegate/nest'
import { describe, expect, test, vi } from 'vitest'
import { listen } from '../support/listen.js'
import { controller, moduleOf, PLATFORMS, startNest } from '../support/nest.js'
import { numbers, statuses } from '../support/requests.js'

const per = (limit) => ({ limit, window: '1m' })
const me = { ip: '127.0.0.1' }

/** A controller named Cats, whose every handler is served at its name and has the decorators given. */
function cats(handlers, decorators = [], name = 'Cats', prefix = '') {
  const methods = Object.entries(handlers).map(([key, own]) => [key, [Get(key), ...own, () => 'ok']])
  return controller(name, [Controller(prefix), ...decorators], Object.fromEntries(methods))
}

const authGuard = {
  canActivate(context) {
    const request = context.switchToHttp().getRequest()
    request.user = { id: request.headers['x-user'] }
    return Boolean(request.user.id)
  },
}
const byUser = { ...per(1), by: 'caller', identify: ({ native }) => native.user }

class WithReflector extends RateLimitGuard {
  constructor(reflector) {
    super()
    expect(reflector).toBeInstanceOf(Reflector)
  }
}
Reflect.defineMetadata('design:paramtypes', [Reflector], WithReflector)

describe.each(Object.entries(PLATFORMS))('NestJS on %s', (_, Adapter) => {
  async function serve(options, controllers, metadata = {}, prepare = undefined) {
    const imports = [...(metadata.imports ?? []), ...(options ? [RateLimitModule.forRoot(options)] : [])]
    const { app, listener } = await startNest(new Adapter(), { ...metadata, imports, controllers }, prepare)
    const { http } = await listen(listener)
    return { app, http, tries: (path, count) => statuses(count, () => http.get(path)) }
  }

  test("a decorator's rule and the module's are charged all or nothing", async () => {
    const { app, http, tries } = await serve(per(5), [cats({ create: [RateLimit(per(1))], list: [] })])
    expect(await tries('/create', 3)).toEqual([200, 429, 429])
    expect((await http.get('/create')).body['violated-policies']).toEqual(['Cats.create'])
    expect(numbers(await http.get('/list'))).toMatchObject({ limit: 5, remaining: 3 })

    const limiter = app.get(RateLimiter)
    await limiter.reset('Cats.create', me)
    await tries('/list', 3)
    expect(await tries('/create', 1)).toEqual([429])
    expect(await limiter.peek('Cats.create', me)).toMatchObject({ remaining: 1 })
  })

  test("a controller's handlers share its rule, and rules may be stacked", async () => {
    const handlers = { a: [RateLimit(per(9)), RateLimit(per(2))], b: [] }
    const { app, tries } = await serve({}, [cats(handlers, [RateLimit(per(3))])])
    expect([await tries('/a', 3), await tries('/b', 2)]).toEqual([
      [200, 200, 429],
      [200, 429],
    ])
    expect(await app.get(RateLimiter).peek('Cats.a-2', me)).toMatchObject({ limit: 2 })
  })

  test('routes share a quota only if their rules are given one name', async () => {
    const [apart, together] = [RateLimit(per(1)), RateLimit({ name: 'both', ...per(1) })]
    const { http } = await serve({ store: memoryStore() }, [
      cats({ a: [apart], b: [apart], c: [together], d: [together] }),
      cats({ a: [apart] }, [], 'Cats', 'v2'),
    ])
    const paths = ['/a', '/b', '/v2/a', '/c', '/d']
    expect(await statuses(5, (i) => http.get(paths[i]))).toEqual([200, 200, 200, 200, 429])
  })

  test('a subclass inherits the rules, with quotas of its own', async () => {
    const Base = cats({ a: [RateLimit(per(1))] })
    const Dogs = Reflect.decorate([Controller('dogs')], class Dogs extends Base {})
    const { tries } = await serve({}, [Base, Dogs])
    expect([await tries('/a', 2), await tries('/dogs/a', 2)].flat()).toEqual([200, 429, 200, 429])
  })

  test('SkipRateLimit exempts a handler or a controller, with no call of identify', async () => {
    const identify = vi.fn()
    const closed = { ...per(0), by: 'ip' }
    const { http, tries } = await serve({ ...closed, identify }, [
      cats({ free: [SkipRateLimit()] }, [RateLimit(closed)]),
      cats({ free: [], own: [RateLimit({ ...closed, limit: 1 })] }, [SkipRateLimit()], 'Health', 'health'),
    ])
    expect(numbers(await http.get('/free').expect(200))).toEqual({})
    await http.get('/health/free').expect(200)
    expect(identify).not.toHaveBeenCalled()
    expect(await tries('/health/own', 2)).toEqual([200, 429])
  })

  test('SkipRateLimit with names exempts from those rules alone', async () => {
    const rules = ['burst', 'daily'].map((name, i) => ({ name, ...per(i + 1) }))
    const mine = RateLimit({ name: 'mine', ...per(4) })
    const { tries } = await serve({ rules }, [
      cats({ a: [SkipRateLimit('burst')], b: [SkipRateLimit('burst', 'Cats'), SkipRateLimit('daily')] }, [
        RateLimit(per(3)),
      ]),
      cats({ own: [mine] }, [SkipRateLimit('burst', 'daily', 'mine')], 'Dogs', 'dogs'),
    ])
    expect(await tries('/b', 4)).toEqual([200, 200, 200, 200])
    expect(await tries('/a', 3)).toEqual([200, 200, 429])
    expect(await tries('/dogs/own', 5)).toEqual([200, 200, 200, 200, 429])
  })

  test("SkipRateLimit names the module's one rule, with no RateLimit anywhere", async () => {
    const { tries } = await serve(per(0), [cats({ a: [SkipRateLimit('default')], b: [] })])
    expect([await tries('/a', 1), await tries('/b', 1)]).toEqual([[200], [429]])
  })

  test.each([
    ['one rule', per(9)],
    ['rules', { rules: [{ name: 'api', ...per(9) }] }],
    ['no rule', {}],
  ])("the skip of a module with %s is asked once, for the decorators' rules too", async (_, options) => {
    const skip = vi.fn(async (request) => request.header('x-who') === 'staff')
    const own = RateLimit({ ...per(0), skip: (request) => request.header('x-who') === 'friend' })
    const { http } = await serve({ ...options, skip }, [cats({ a: [own] })])
    expect(numbers(await http.get('/a').set('x-who', 'staff').expect(200))).toEqual({})
    await http.get('/a').set('x-who', 'friend').expect(200)
    await http.get('/a').expect(429)
    expect(skip).toHaveBeenCalledTimes(3)
  })

  test('handlers find the decision on the request', async () => {
    const Cats = controller('Cats', [Controller()], { find: [Get(), (request) => request.rateLimit] })
    Req()(Cats.prototype, 'find', 0)
    expect((await (await serve(per(2), [Cats])).http.get('/')).body).toMatchObject({ remaining: 1 })
  })

  test('forRootAsync takes its store from dependency injection', async () => {
    const store = memoryStore()
    const Stores = moduleOf({ providers: [{ provide: 'STORE', useValue: store }], exports: ['STORE'] })
    const limits = () =>
      RateLimitModule.forRootAsync({
        imports: [Stores],
        inject: ['STORE'],
        useFactory: async (store) => ({ name: 'api', ...per(1), store }),
      })
    for (const status of [200, 429]) {
      const { http } = await serve(undefined, [cats({ a: [RateLimit(per(9))] })], { imports: [limits()] })
      await http.get('/a').expect(status)
    }
  })

  const global = { providers: [{ provide: APP_GUARD, useValue: authGuard }] }
  test.each([
    ['of the root module', [], global],
    ['of a module imported earlier', [], { imports: [moduleOf(global)] }],
    ['listed before RateLimitGuard', [UseGuards(authGuard, RateLimitGuard)], {}],
    ['listed before a subclass', [UseGuards(authGuard, class MyGuard extends RateLimitGuard {})], {}],
    ['listed before a subclass that has a constructor', [UseGuards(authGuard, WithReflector)], {}],
    [
      'given to useGlobalGuards before RateLimitGuard',
      [],
      { providers: [RateLimitGuard] },
      (app) => app.useGlobalGuards(authGuard, app.get(RateLimitGuard)),
    ],
    [
      'that follows a global RateLimitGuard, and is before the module',
      [],
      { providers: [{ provide: APP_GUARD, useClass: RateLimitGuard }, ...global.providers] },
    ],
  ])('identify sees the user of an auth guard %s', async (_, decorators, metadata, prepare = undefined) => {
    const { http } = await serve(byUser, [cats({ a: [] }, decorators)], metadata, prepare)
    const users = ['ann', 'bob', 'ann']
    expect(await statuses(3, (i) => http.get('/a').set('x-user', users[i]))).toEqual([200, 200, 429])
  })

  const filter = Reflect.decorate(
    [Catch(HttpException)],
    class extends BaseExceptionFilter {
      catch(exception, host) {
        const { title } = exception.getResponse()
        const body = { title, ours: exception instanceof RateLimitException, rule: exception.decision.rule }
        super.catch(new HttpException(body, exception.getStatus()), host)
      }
    },
  )
  test.each([
    ['a provider', { providers: [{ provide: APP_FILTER, useClass: filter }] }, undefined],
    ['the app', {}, (app) => app.useGlobalFilters(new filter(app.getHttpAdapter()))],
  ])(
    'a refusal passes through the exception filter of %s, with its headers',
    async (_, metadata, prepare) => {
      const { http } = await serve(per(0), [cats({ a: [] })], metadata, prepare)
      await http
        .get('/a')
        .expect('x-ratelimit-limit', '0')
        .expect('content-type', 'application/json; charset=utf-8')
        .expect(429, { title: 'Too Many Requests', ours: true, rule: 'default' })
    },
  )

  test('an unknown route is not counted', async () => {
    const { http } = await serve(per(0), [cats({ a: [] })])
    expect(numbers(await http.get('/missing').expect(404))).toEqual({})
  })

  test.each(['graphql', 'ws', 'rpc'])(
    'a %s context passes through, and its decorator earns a warning',
    async (type) => {
      const warn = vi.fn()
      const Resolver = controller('Resolver', [Injectable()], { find: [RateLimit(per(0)), () => 'found'] })
      const { app } = await serve({ ...per(0), logger: { warn } }, [], { providers: [Resolver] })
      const resolver = app.get(Resolver)
      const none = undefined
      // What @nestjs/graphql builds its handlers with.
      const find = app
        .get(ExternalContextCreator)
        .create(resolver, resolver.find, 'find', none, none, none, none, none, type)
      expect(await find({}, {})).toBe('found')
      expect(warn.mock.calls).toEqual([[expect.stringContaining('@RateLimit on Resolver limits nothing')]])
    },
  )

  test.each([
    ['RateLimit with no module', undefined, { a: [RateLimit(per(1))] }, 'Add RateLimitModule.forRoot'],
    [
      'RateLimitGuard with no module',
      undefined,
      { a: [UseGuards(RateLimitGuard)] },
      'Add RateLimitModule.forRoot',
    ],
    [
      'an unknown name in SkipRateLimit',
      per(1),
      { a: [SkipRateLimit('brust')] },
      "@SkipRateLimit on Cats.a is 'brust'. The known rules are 'default'",
    ],
    ['a skip that is no function', { skip: true }, { a: [RateLimit(per(1))] }, 'skip is true'],
    ['no rule anywhere', {}, { a: [] }, 'limit is undefined'],
    [
      "a decorator's bad window",
      per(1),
      { a: [RateLimit({ limit: 1, window: 'soon' })] },
      "in @RateLimit on Cats.a, window is 'soon'",
    ],
    [
      "throttler's ttl",
      per(1),
      { a: [RateLimit({ limit: 1, ttl: 1000 })] },
      /unknown option ttl .* in @RateLimit on Cats\.a/,
    ],
    ["the module's bad limit", per(-1), { a: [RateLimit(per(1))] }, 'slidegate: limit is -1'],
    [
      'one name for two rules',
      {},
      { a: [RateLimit({ name: 'x', ...per(1) })], b: [RateLimit({ name: 'x', ...per(2) })] },
      "both named 'x'",
    ],
  ])('%s stops the app from starting', async (_, options, handlers, message) => {
    await expect(serve(options, [cats(handlers)])).rejects.toThrow(message)
  })

  test('a second module stops the app from starting', async () => {
    await expect(serve(per(1), [], { imports: [RateLimitModule.forRoot(per(2))] })).rejects.toThrow(
      'Import it once',
    )
  })
})

test("Express's middleware on NestJS's Fastify platform is an error", async () => {
  const prepare = (app) => app.use(forExpress(per(1)))
  const { listener } = await startNest(new PLATFORMS.Fastify(), { controllers: [cats({ a: [] })] }, prepare)
  await (await listen(listener)).http.get('/a').expect(500)
})

test.each([false, { burst: true }])("throttler's argument %j to SkipRateLimit is an error", (given) => {
  expect(() => SkipRateLimit(given)).toThrow("Write @SkipRateLimit('name')")
})
