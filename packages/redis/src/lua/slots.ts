import { HINT_MS, LEASE_MS } from 'slidegate'

/** Concurrency slots, in format v1: a sorted set of tickets, scored by when each one's lease lapses. */
export const SLOTS = `
local slots = {}

function slots.judge(key, bucket)
  local limit, ticket = bucket[2], bucket[3]
  local available = limit - redis.call('ZCOUNT', key, now + 1, '+inf')
  local refusal = limit == 0 and NEVER or available <= 0 and CONCURRENCY or FITS
  return key, refusal, ticket, verdict(available, 0, ticket, 0, refusal, refusal == CONCURRENCY and ${HINT_MS} or 0, 0)
end

function slots.charge(key, _, ticket)
  redis.call('ZADD', key, now + ${LEASE_MS}, ticket)
  redis.call('ZREMRANGEBYSCORE', key, '-inf', now)
  redis.call('PEXPIRE', key, ${LEASE_MS})
end
`
