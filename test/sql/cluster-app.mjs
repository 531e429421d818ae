// An Express app whose limiters have no store. Run directly, it is a primary with two workers.
import cluster from 'node:cluster'
import express from 'express'
import { createLimiter, memoryStore } from 'slidegate'
import { rateLimit } from 'slidegate/express'

if (cluster.isPrimary) {
  cluster.on('exit', () => cluster.fork())
  cluster.fork()
  cluster.fork()
} else {
  if (process.env.HIDE_SQLITE) {
    const builtIn = process.getBuiltinModule
    process.getBuiltinModule = (name) => (name === 'node:sqlite' ? undefined : builtIn(name))
  }
  const warnings = []
  const logger = { warn: (text) => warnings.push(text) }
  const THREE = { limit: 3, window: '1h', logger }
  const ok = (_, res) => res.end()
  const app = express()
  app.get('/pid', (_, res) => res.json(process.pid))

  const logins = createLimiter({ limit: 5, window: '15m', blockFor: '1d', logger })
  app.get('/login', async (_, res) => res.sendStatus((await logins.consume('ann')).allowed ? 200 : 429))
  app.get('/reset', async (_, res) => res.json(await logins.reset('ann')))

  for (const path of ['/first', '/second']) {
    const limiter = rateLimit({ ...THREE, controls: true })
    app.get(`${path}/ban`, async (_, res) => res.json(await limiter.ban({ ip: '127.0.0.1' }, { for: '1h' })))
    app.get(path, limiter, ok)
  }
  app.get('/alone', rateLimit({ ...THREE, name: 'alone', store: memoryStore() }), ok)

  app.get('/same-a', rateLimit({ ...THREE, name: 'same' }), ok)
  app.get('/same-b', rateLimit({ ...THREE, name: 'same' }), ok)
  for (const name of ['burst-a', 'burst-b']) {
    const rules = [
      { name: 'burst', limit: 3, window: '1h' },
      { name, limit: 9, window: '1d' },
    ]
    app.get(`/${name}`, rateLimit({ rules, logger }), ok)
  }

  const late = {}
  /** A middleware that is made on the first request for its path. */
  const lazily = (make) => (req, res, next) => {
    late[req.path] ??= make()
    late[req.path](req, res, next)
  }
  const makeNamed = (name) => () => rateLimit({ ...THREE, name })
  for (const name of ['late-a', 'late-b']) app.get(`/${name}`, lazily(makeNamed(name)), ok)
  app.get(
    '/tenant/:id',
    lazily(() => rateLimit(THREE)),
    ok,
  )

  app.get('/warnings', (_, res) => res.json(warnings))
  const server = app.listen(Number(process.env.PORT), '127.0.0.1')
  server.keepAliveTimeout = 60_000

  // As when set-up goes on after `listen`, and one worker's is quicker than the other's.
  const finishSetUp = () => app.get('/racing', rateLimit({ ...THREE, name: 'racing' }), ok)
  if (cluster.worker.id % 2) finishSetUp()
  else server.once('listening', () => queueMicrotask(finishSetUp))
}
