test.each(require('./entries.json'))('loads %s', (entry) => {
  expect(Object.keys(require(entry))).not.toEqual([])
})

test('counts a key that is long enough to be hashed', async () => {
  const limiter = require('slidegate').createLimiter({ limit: 1, window: '1m' })
  const key = 'k'.repeat(500)
  expect((await limiter.consume(key)).allowed).toBe(true)
  expect((await limiter.consume(key)).allowed).toBe(false)
})
