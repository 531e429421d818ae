import { compileFunction } from 'node:vm'
import { transform } from 'esbuild'
import * as slidegate from 'slidegate'
import { expect, test } from 'vitest'
import { listen } from '../support/listen.js'
import { raw, statuses } from '../support/requests.js'
import { blocksOf, readPage } from './page.js'

test('the adapter for node:http works as printed', async () => {
  const [block] = blocksOf(readPage('extending.md'))['Adding an adapter']
  const module = { exports: {} }
  compileFunction((await transform(block, { format: 'cjs' })).code, ['module', 'require'])(
    module,
    () => slidegate,
  )

  const rules = [
    { name: 'login', match: '/login', limit: 2, window: '1m' },
    { name: 'slots', concurrency: 1 },
  ]
  const app = await listen(module.exports.withRateLimit({ rules }, (_req, res) => res.end()))
  const paths = ['/login', '/LOGIN?next=1', '//login', '/other']
  expect(await statuses(4, (i) => raw(app, paths[i]))).toEqual([200, 200, 429, 200])
})
