import { All, Catch, Controller, Module, NotFoundException, Req, Res } from '@nestjs/common'
import { BaseExceptionFilter, NestFactory } from '@nestjs/core'
import { ExpressAdapter } from '@nestjs/platform-express'
import { FastifyAdapter } from '@nestjs/platform-fastify'
import { RateLimiter, RateLimitModule } from 'slidegate/nest'
import { onTestFinished } from 'vitest'

// Decorators are called as functions here, which is all that the syntax does. examples/ uses the syntax.

export const PLATFORMS = { Express: ExpressAdapter, Fastify: FastifyAdapter }

/** A controller. Each method is a list of its decorators, as written from the top, and then its function. */
export function controller(name: string, decorators, methods) {
  const Class = { [name]: class {} }[name]
  for (const [key, list] of Object.entries(methods)) {
    const descriptor = { value: list.at(-1), writable: true, configurable: true }
    Object.defineProperty(Class.prototype, key, descriptor)
    Reflect.decorate(list.slice(0, -1), Class.prototype, key, descriptor)
  }
  return Reflect.decorate(decorators, Class)
}

export const moduleOf = (metadata) => Reflect.decorate([Module(metadata)], class {})

/** `prepare` gets the app before it starts. */
export async function startNest(adapter, metadata, prepare = (_app) => {}) {
  const app = await NestFactory.create(moduleOf(metadata), adapter, { logger: false, abortOnError: false })
  prepare(app)
  await app.init()
  onTestFinished(() => app.close())
  const instance = adapter.getInstance()
  await instance.ready?.()
  return { app, listener: instance.routing ?? instance }
}

/** The suite's app. A guard sees no unknown route, so the controller gives the 404 for /missing. */
export async function nestApp(adapter, { options, handle, errors, mount, addMiddleware }) {
  function any(request, response) {
    if (request.url === '/missing') throw new NotFoundException()
    return handle(request, response)
  }
  const paths = adapter instanceof FastifyAdapter ? ['', '*'] : ['', '{*path}']
  const Everything = controller('Everything', [Controller(mount)], { any: [All(paths), any] })
  Req()(Everything.prototype, 'any', 0)
  Res()(Everything.prototype, 'any', 1)

  class Recorder extends BaseExceptionFilter {
    catch(error, host) {
      errors.push(error)
      super.catch(error, host)
    }
  }
  // Every error but Nest's own exceptions, of which a refusal is one.
  Catch({ [Symbol.hasInstance]: (error) => !error?.getStatus })(Recorder)

  const metadata = { imports: [RateLimitModule.forRoot(options)], controllers: [Everything] }
  const { app, listener } = await startNest(adapter, metadata, (app) => {
    addMiddleware(adapter.getInstance())
    app.useGlobalFilters(new Recorder(adapter))
  })
  return { listener, limiter: app.get(RateLimiter) }
}
