-- The requests in flight under a concurrency rule: a sorted set of tickets, scored by when each one's lease lapses.
-- The member 'reset', if there is one, has the time of the last reset, negated.

-- As in core's store.ts.
local LEASE_MS, HINT_MS = 20000, 1000

local function generationOf(key)
  return 0 - (redis.call('ZSCORE', key, 'reset') or 0)
end

local function lease(key, ticket, now)
  redis.call('ZADD', key, string.format('%d', now + LEASE_MS), string.format('%d', ticket))
  redis.call('ZREMRANGEBYSCORE', key, '0', string.format('%d', now))
  redis.call('PEXPIRE', key, LEASE_MS)
end

-- Returns what a window's `judge` does.
local function judge(bucket, key, _, now)
  local available = bucket.limit - redis.call('ZCOUNT', key, string.format('(%d', now), '+inf')
  local refusal = bucket.limit == 0 and 'never' or available <= 0 and 'concurrency'
  bucket.refusal = refusal
  return refusal, available, 0, bucket.ticket, generationOf(key), refusal == 'concurrency' and HINT_MS or 0, 0
end

local function record(bucket, key, admitted, now)
  if admitted and not bucket.refusal then lease(key, bucket.ticket, now) end
end

local function giveBack(_, key, receipt)
  redis.call('ZREM', key, string.format('%d', receipt.ticket))
end

-- A reset is remembered for as long as a request from before it tries to renew its lease.
local function renew(_, key, receipt, now)
  if receipt.generation >= generationOf(key) then
    lease(key, receipt.ticket, now)
  else
    redis.call('PEXPIRE', key, LEASE_MS)
  end
end

local function reset(_, key, _, now)
  local readable, last = pcall(generationOf, key)
  local found = not readable or redis.call('ZCOUNT', key, string.format('(%d', now), '+inf') > 0
  redis.call('DEL', key)
  redis.call('ZADD', key, -math.max(now, readable and last + 1 or 0), 'reset')
  redis.call('PEXPIRE', key, LEASE_MS)
  return tostring(found)
end

-- Fails if Redis would refuse any command that a request needs.
local function probe(bucket, key, _, now)
  giveBack(bucket, key, bucket)
  judge(bucket, key, false, now)
  lease(key, bucket.ticket, now)
  giveBack(bucket, key, bucket)
end

return function(shadow, limit, ticket)
  return {
    judge = judge, record = record, giveBack = giveBack, renew = renew, reset = reset, probe = probe,
    shadow = shadow, limit = limit, ticket = ticket, refusal = false,
  }
end
