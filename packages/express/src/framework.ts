import type { Application, Request } from 'express'
import type { Framework } from 'slidegate'
import { hasHungUp } from '../../internal/src/node-request.js'

/**
 * The app on each server that has a proxy. `subjectOf` may be given a request that Express never saw, as Socket.IO's
 * are, and then goes by that app's setting.
 */
const appsOn = new WeakMap<object, Application>()

function appOf({ app, socket }: Request): Application | undefined {
  const { server } = socket as { server?: object }
  if (!app) return server && appsOn.get(server)
  if (server && app.settings['trust proxy']) appsOn.set(server, app)
  return app
}

export const express: Framework<Request> = {
  method: (req) => req.method,
  path(req) {
    const { baseUrl = '', path = req.url.split('?', 1)[0] } = req
    // At a mount's root Express gives the path '/', whether or not the URL ends in one.
    return path === '/' && baseUrl && !req.originalUrl.includes(`${baseUrl}/`) ? baseUrl : baseUrl + path
  },
  mount: (req) => req.baseUrl,
  header: (req, name) => req.headers[name]?.toString(),
  peer: (req) => req.socket.remoteAddress,
  proxy(req) {
    const app = appOf(req)
    const setting = app?.settings['trust proxy']
    if (!app || !setting) return undefined
    return { trust: setting === true ? 'all' : app.settings['trust proxy fn'] }
  },
  // Express changes each request's prototype, after which a new field on it costs 2% of the whole request.
  stateOf: (req) => req.res?.locals,
  hasLeft: (req) => req.res?.writableEnded === true || hasHungUp(req),
}
