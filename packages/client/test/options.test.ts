import { createFetch, paybotFetch } from 'slidegate/client'
import { expect, it } from 'vitest'

it.each([
  [{ retries: -1 }, RangeError, /retries is -1\. Use a whole number, 0 or more/],
  [{ retries: 'five' }, TypeError, /retries is 'five'/],
  [{ concurrency: 0 }, RangeError, /concurrency is 0\. Use a whole number, 1 or more/],
  [{ maxQueue: 1.5 }, RangeError, /maxQueue is 1.5/],
  [{ maxWait: 'soon' }, TypeError, /maxWait is 'soon'\. Use .* '2m'/],
  [{ maxWait: Number.NaN }, RangeError, /maxWait is NaN/],
  [{ idempotencyKey: 'abc' }, TypeError, /idempotencyKey is 'abc'\. Use true or false/],
  [{ fetch: null }, TypeError, /fetch is null\. Pass a function/],
  [{ maxRetries: 3 }, TypeError, /unknown option maxRetries.* known ones are retries, /],
  [{ dialects: { remaining: 'left' } }, TypeError, /dialects is an object\. Pass a list/],
  [{ dialects: [{ remaining: 'calls left' }] }, TypeError, /dialects\[0\]\.remaining is 'calls left'/],
  [{ dialects: [{ remaining: 'a', reset: 'b' }] }, TypeError, /reset is 'b'\. Give each header its form/],
  [{ dialects: [{ remaining: 'a', reset: { b: 'ms' } }] }, TypeError, /is 'ms'\. Use .*'milliseconds'/],
  [{ dialects: [{ remaining: 'a', resource: '/a' }] }, TypeError, /Pass a RegExp/],
  [{ dialects: [{ remaining: 'a', used: 'b' }] }, TypeError, /not both/],
  [{ dialects: [{ limit: 'a' }] }, TypeError, /in remaining or used/],
  [{ dialects: [{ left: 'a' }] }, TypeError, /unknown option left/],
  [null, TypeError, /Pass an object/],
])('createFetch refuses %o', (options, type, message) => {
  expect(() => createFetch(options as never)).toThrow(type)
  expect(() => createFetch(options as never)).toThrow(message)
})

it.each([
  [{ baseUrl: 'https://api.test' }, /apiKey is of type undefined/],
  [{ apiKey: '', baseUrl: 'https://api.test' }, /apiKey is empty/],
  [{ apiKey: 'SECRET\nx', baseUrl: 'https://api.test' }, /pass the key alone/],
  [{ apiKey: 'SECRET' }, /baseUrl is undefined/],
  [{ apiKey: 'SECRET', baseUrl: 'localhost:3000' }, /baseUrl is 'localhost:3000'\. Use a full URL/],
  [{ apikey: 'SECRET' }, /unknown option apikey.* Use apiKey/],
  ['SECRET', /Pass an object/],
])('a named client refuses %o without quoting the key', (options, message) => {
  expect(() => paybotFetch(options as never)).toThrow(message)
  expect(() => paybotFetch(options as never)).not.toThrow(/SECRET/)
})
