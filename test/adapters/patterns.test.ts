import { posix } from 'node:path'
import express5 from 'express'
import express4 from 'express4'
import fc from 'fast-check'
import { createGate } from 'slidegate'
import { describe, expect, test } from 'vitest'
import { pathFramework } from '../support/path-framework.js'

function counts(fields) {
  const gate = createGate(pathFramework, { limit: 0, window: '1m', ...fields })
  return (path) => gate.check(path) !== undefined
}

test.each([
  ...['{id}', '{user-id}', '[id]', '<id>', ':id', '*'].map((id) => [
    `/users/${id}/cancel`,
    ['/users/7/cancel'],
    ['/users/cancel', '/users/7/8/cancel'],
  ]),
  ...['/:id?', '{/:id}'].map((id) => [`/users${id}`, ['/users', '/users/7'], ['/users/7/8', '/users7']]),
  ...['*rest', '{*rest}', '[...rest]', '[[...rest]]', '**'].map((rest) => [
    `/api/${rest}`,
    ['/api/a', '/api/a/b'],
    ['/apis', '/'],
  ]),
  ['/:lang?/about', ['/about', '/ru/about'], ['/ru/x/about']],
  ['/:page?', ['/', '/a'], ['/a/b']],
  ['/@:handle', ['/@ann'], ['/ann', '/@']],
  ['/files/:name.json', ['/files/a.b.json'], ['/files/a.xml']],
  ['/v1/things\\:list', ['/v1/things:list'], ['/v1/things:drop']],
  ['/c\\+\\+/$metadata/12:30', ['/c++/$metadata/12:30'], ['/c/$metadata/12:30']],
])('%s covers %j, as match and as except', (pattern, inside, outside) => {
  expect([...inside, ...outside].filter(counts({ match: pattern }))).toEqual(inside)
  expect([...inside, ...outside].filter(counts({ except: pattern }))).toEqual(outside)
})

test('a parameter inside a word is read as Express does, but exempts nothing', () => {
  expect(['/api/v2/buy', '/api/2/buy'].filter(counts({ match: '/api/v:version/buy' }))).toEqual([
    '/api/v2/buy',
  ])
  expect(() => counts({ except: '/v1/things:list' })).toThrow('backslash')
})

test('a named wildcard exempts no more than its router gives it', () => {
  expect(['/a', '/a/', '/a/b'].filter(counts({ except: '/a/*rest' }))).toEqual(['/a', '/a/'])
  expect(['/a', '/a/', '/a/b'].filter(counts({ except: '/a/{*rest}' }))).toEqual(['/a'])
})

test.each([
  ['PSOT /login', 'PSOT is no HTTP method'],
  ['ALL /login', 'none to cover them all'],
  ...['/login,/signup', '/login, /signup', '/(a|b)', 'GET|POST /a'].map((text) => [text, 'as a list']),
  ...['/api/.+', '/api/.*', '/api*', '/a$', '/a/\\d', '/a/[0-9]', '/a/:id(\\d+)', '/a/:id{[0-9]+}', '/a?b=1']
    .concat('/a/**/b', '/a/*rest/b', '/a/:rest*', '/a/<int:id>', '/a/{id')
    .map((text) => [text, 'no regular expression']),
  ...['/:from-:to', '/:user-id'].map((text) => [text, 'one parameter']),
  ['/a'.repeat(64), 'fewer than 64'],
])('%s is refused', (pattern, message) => {
  expect(() => counts({ match: pattern })).toThrow(message)
  expect(() => counts({ except: pattern })).toThrow(message)
})

test('padding hides no path from its rule, and puts none under another', () => {
  const counted = counts({ match: ['/login', '/item/:id/buy'] })
  const paddings = ['/'.repeat(9000), '/.'.repeat(5000), '/x'.repeat(2000) + '/%2E.'.repeat(2000)]
  for (const padding of paddings) {
    expect([counted(`${padding}/%6Cogin`), counted(`${padding}/other`)]).toEqual([true, false])
  }
  expect(counted(`/item/${'%2f'.repeat(5000)}/buy`)).toBe(true)
  expect(counted(`/login${'/x'.repeat(5000)}`)).toBe(false)
})

test('a path that a file server resolves to the pattern is matched', () => {
  const counted = counts({ match: '/a/b' })
  const piece = fc.tuple(
    fc.constantFrom('/', '//', '\\', '%2F', '%5c'),
    fc.constantFrom('a', '%61', 'b', 'b', '.', '..', '%2e%2E', '...'),
  )
  const property = fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
    const path = `/${pieces.flat().join('')}`
    expect(counted(path)).toBe(posix.resolve(decodeURIComponent(path).replaceAll('\\', '/')) === '/a/b')
  })
  fc.assert(property, { seed: 1, numRuns: 1500 })
})

describe.each([
  { name: 'Express 4', express: express4, optional: (name) => `/:${name}?`, endings: ['', '/', '/*'] },
  {
    name: 'Express 5',
    express: express5,
    optional: (name) => `{/:${name}}`,
    endings: ['', '/', '/*rest', '/{*rest}', '{/*rest}'],
  },
])('$name', ({ express, optional, endings }) => {
  const value = fc.constantFrom(
    '7',
    'a',
    'A.b',
    'a%2Fb',
    '%D1%8F',
    '..',
    '.',
    'x'.repeat(300),
    '@',
    'a\\b',
    '',
  )
  // Each is a piece of a pattern, and a piece of a path that is likely to fit it.
  const segment = fc.oneof(
    fc.constantFrom('a', 'Api', 'v1.0', 'a-b', '~me', '%D1%8F').map((text) => () => [`/${text}`, `/${text}`]),
    fc
      .tuple(fc.constantFrom('', '', 'v', '@', 'file.'), value, fc.constantFrom('', '', '.json'))
      .map(([before, text, after]) => (name) => [`/${before}:${name}${after}`, `/${before}${text}${after}`]),
    value.map((text) => (name) => [optional(name), text && `/${text}`]),
  )
  const respelling = fc.constantFrom(
    (path) => path,
    (path) => path.toUpperCase(),
    (path) => `${path}/`,
    (path) => `${path}/x/y`,
    (path) => path.replace(/\/(?!.*\/)/, '//'),
  )

  test('every request that it routes to a pattern is matched by it', async () => {
    let routed = 0
    const inputs = [fc.array(segment, { maxLength: 4 }), fc.constantFrom(...endings), respelling]
    const property = fc.asyncProperty(...inputs, async (segments, ending, respell) => {
      const pieces = segments.map((make, i) => make(`p${i}`))
      const match = pieces.map(([pattern]) => pattern).join('') + ending || '/'
      const url = respell(pieces.map(([, path]) => path).join('') || '/')
      const reached = await new Promise((resolve) => {
        const router = express.Router().get(match, () => resolve(true))
        router({ method: 'GET', url }, {}, () => resolve(false))
      })
      if (!reached) return
      routed++
      expect(counts({ match })(url)).toBe(true)
    })
    await fc.assert(property, { seed: 1, numRuns: 600 })
    expect(routed).toBeGreaterThan(200)
  })
})
