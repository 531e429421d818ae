-- The sliding window. It gives the same verdicts as core's WindowLog.
local Log = require('log')

-- Returns the refusal if there is one, and then available, resetMs, ticket, generation, waitMs and blockedMs.
local function judge(log, key, charging, now)
  Log.read(log, key, now)
  local cost, available = log.cost, log.limit - (log.total - log.base)

  local refusal, waitMs, blockedMs = false, 0, 0
  if log.blockedUntil > now and log.limit < 2 ^ 53 then blockedMs = log.blockedUntil - now end
  if log.neverFits then
    refusal = 'never'
  elseif blockedMs > 0 or cost > available and cost > 0 then
    refusal = blockedMs > 0 and 'blocked' or 'limit'
    if refusal == 'limit' and charging then blockedMs = log.blockMs end
    local excess = cost == 0 and 0 or cost - available
    local freeing = excess > 1 and require('entries').timeReaching(log, excess) or log.oldest
    waitMs = math.max(blockedMs, excess > 0 and freeing + log.windowMs - now or 0)
  end

  -- A hit is logged at the end of its slice, and never before the newest one.
  local ticket = now + -now % log.sliceMs
  if log.count == 0 then
    log.oldest = ticket
  elseif log.newest > ticket then
    ticket = log.newest
  end
  log.refusal = refusal
  log.ticket = ticket
  return refusal, available, log.oldest + log.windowMs - now, ticket, log.generation, waitMs, blockedMs
end

-- Writes the hit of an admitted request, or the lockout that a refusal begins.
local function record(log, _, admitted, now)
  local cost, ticket = log.cost, log.ticket
  if admitted and not log.refusal and cost > 0 then
    if (log.weighs or log.width > 0) and log.total + cost >= math.min(256 ^ log.width, 2 ^ 53) then
      local Entries = require('entries')
      Entries.putBack(log, Entries.widen(log, log.total - log.base + cost))
    elseif log.head > 16 and log.head * 2 >= log.count then
      require('entries').compact(log)
    end
    Log.write(log, Log.append(log, ticket, cost), ticket + log.windowMs, now)
  elseif log.refusal == 'limit' and log.blockMs > 0 then
    log.blockedUntil = now + log.blockMs
    Log.write(log, '', log.blockedUntil, now)
  end
end

-- A bucket's terms, its log and its latest verdict share one table. Consecutive commands with the same terms reuse it.
return function(shadow, limit, cost, windowMs, blockMs, timeBytes, sliceMs)
  return {
    judge = judge, record = record,
    shadow = shadow, limit = limit, cost = cost, windowMs = windowMs, blockMs = blockMs, sliceMs = sliceMs,
    neverFits = limit == 0 or cost > limit, weighs = cost > 1 or limit > 1000,
    timeBytes = timeBytes, timeFormat = '<I' .. string.char(48 + timeBytes), wrap = 256 ^ timeBytes,
    key = '', pending = '', offset = 0, blockedUntil = 0, generation = 0,
    width = 0, count = 0, head = 0, oldest = 0, newest = 0, base = 0, total = 0, expiresAt = 0,
    refusal = false, ticket = 0,
  }
end
