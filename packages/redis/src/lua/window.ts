/** The sliding window over a stored log. It gives the same verdicts as core's `WindowLog`. */
export const WINDOW = `
local window = {}

local function liveLog(key, length)
  local log, cutoff = loadLog(key, length), now - length
  if log.head < log.count and log.oldest <= cutoff then
    if log.newest <= cutoff then
      log.width, log.head, log.count, log.base, log.total, log.front = 0, 0, 0, 0, 0, ''
    else
      log.head = lastWithin(log, cutoff, math.huge) + 1
      log.oldest, log.base = entryAt(log, log.head)
    end
  end
  return log
end

function window.judge(key, bucket, charging)
  local length, limit, cost, block = bucket[1], bucket[2], bucket[3], bucket[4]
  local log = liveLog(key, length)
  local used = log.total - log.base
  local excess = cost == 0 and 0 or cost - (limit - used)

  local refusal, wait, blocked = FITS, 0, math.max(0, log.blockedUntil - now)
  if limit == 0 or cost > limit then
    refusal = NEVER
  elseif blocked > 0 or excess > 0 then
    refusal = blocked > 0 and BLOCKED or LIMIT
    if refusal == LIMIT and charging then blocked = block end
    if excess > 0 then
      local freeing = excess == 1 and log.oldest or entryAt(log, lastWithin(log, math.huge, log.base + excess - 1))
      wait = freeing + length - now
    end
    wait = math.max(wait, blocked)
  end

  local ticket = now
  if limit > SLICES then ticket = math.ceil(now / sliceOf(length)) * sliceOf(length) end
  if used > 0 and log.newest > ticket then ticket = log.newest end
  local reset = (used > 0 and log.oldest or ticket) + length - now
  return log, refusal, ticket, verdict(limit - used, reset, ticket, log.generation, refusal, wait, blocked)
end

function window.charge(log, bucket, ticket)
  local limit, cost = bucket[2], bucket[3]
  if cost == 0 then return end
  local weighted = log.width > 0 or cost > 1 or limit > SLICES
  if weighted and log.total + cost >= math.min(256 ^ log.width, 2 ^ 53) then
    widen(log, cost)
  elseif log.head > 16 and log.head * 2 >= log.count then
    cut(log, log.count)
  end
  append(log, ticket, cost, weighted)
  saveLog(log, ticket + log.window)
end

function window.block(log, bucket)
  log.blockedUntil = now + bucket[4]
  saveLog(log, log.blockedUntil)
end

function window.giveBack(key, length, cost, ticket, generation)
  local log = liveLog(key, length)
  if generation ~= log.generation or log.head == log.count or ticket < log.oldest then return end
  local index = ticket >= log.newest and log.count - 1 or lastWithin(log, ticket, math.huge)
  local times, weights = cut(log, index)
  if times[1] ~= ticket then return end
  weights[1] = weights[1] - cost
  for i = 1, #times do
    if weights[i] > 0 then append(log, times[i], weights[i], log.width > 0) end
  end
  saveLog(log, ticket + length)
end

-- The emptied log stays for a window, to void older receipts and to tell other processes of the reset.
function window.reset(key, length)
  local readable, old = pcall(loadLog, key, length)
  local log = emptyLog(key, length)
  log.generation = math.max(now, readable and old.generation + 1 or 0)
  saveLog(log, now + length + sliceOf(length))
end
`
