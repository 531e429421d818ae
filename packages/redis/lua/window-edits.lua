-- The changes to a window that are no decision. Each is the twin of a method of core's WindowLog.
local Entries = require('entries')
local Log = require('log')

-- Takes the cost off the receipt's hit, unless that has left the window. Returns whether it did.
local function removeHit(log, ticket)
  -- The newest hit's weight is in no entry: it follows from the footer's total.
  if ticket == log.newest and log.count > 0 and Entries.weightOfNewest(log) > log.cost then
    log.total = log.total - log.cost
    return true
  end
  local index = Entries.indexAfter(log, ticket) - 1
  if index < log.head then return false end
  local hits = Entries.takeFrom(log, index)
  local found = hits[1].time == ticket
  if found then hits[1].weight = math.max(0, hits[1].weight - log.cost) end
  if hits[1].weight == 0 then Entries.compact(log) end
  Entries.putBack(log, hits)
  return found
end

local function giveBack(log, key, receipt, now)
  Log.read(log, key, now)
  if receipt.generation ~= log.generation then return end
  local ticket, lockedAt = receipt.ticket, log.blockedUntil - log.blockMs
  local removed = removeHit(log, ticket)
  -- Had this refund come before the refusal, there would have been no lockout.
  local helpedToLock = log.blockedUntil > now and ticket > lockedAt - log.windowMs and ticket < lockedAt + log.sliceMs
  local lifts = helpedToLock and log.total - log.base < log.limit
  if lifts then
    log.blockedUntil = 0
    Entries.compact(log)
  end
  if removed or lifts then Log.write(log, '', ticket + log.windowMs, now) end
end

local function predatesReset(log, ageMs, now)
  return ageMs > 0 and now - ageMs < log.generation
end

local function isEarlier(hit, other)
  return hit.time < other.time
end

-- Puts hits, oldest first, among those in the log. Together they weigh `weight`, and the first is at `from`.
local function insert(log, hits, weight, from, weighted)
  local later
  if weighted and log.total + weight >= math.min(256 ^ log.width, 2 ^ 53) then
    later = Entries.widen(log, log.total - log.base + weight)
  elseif log.count > 0 and log.newest > from then
    later = Entries.takeFrom(log, Entries.indexAfter(log, from))
  end
  if log.head > 16 and log.head * 2 >= log.count then Entries.compact(log) end
  if later then
    for _, hit in ipairs(hits) do later[#later + 1] = hit end
    table.sort(later, isEarlier)
  end
  Entries.putBack(log, later or hits)
end

-- Logs hits and a lockout without judging them. Returns a receipt for each hit, with a ticket of 0 if left out.
-- As in a verdict, `now` is subtracted from the ticket, and a generation of 0 is left off.
local function add(log, key, addition, now)
  Log.read(log, key, now)
  local hits, blockedMs, sliceMs = addition.hits, addition.blockedMs, log.sliceMs
  local isVoid = addition.generation and addition.generation < log.generation
  -- No limit bounds these hits, so slices have to.
  local crowded = log.count - log.head + #hits > 2000
  if crowded then sliceMs = math.max(1, math.floor(log.windowMs / 1000)) end

  -- The list begins with room for the usual one receipt.
  local receipts, weight, room = { '' }, 0, 2 ^ 53 - 1 - (log.total - log.base)
  local weighted, from = crowded or log.limit > 1000 or log.width > 0, nil
  for i = 1, #hits do
    local hit = hits[i]
    local ageMs, cost, ticket = hit.ageMs, hit.cost, 0
    if cost > room - weight then cost = room - weight end
    if not isVoid and cost > 0 and ageMs < log.windowMs and not predatesReset(log, ageMs, now) then
      local time = now - ageMs
      ticket = time + -time % sliceMs
      weight, weighted, from = weight + cost, weighted or cost > 1, from or ticket
    end
    hit.time, hit.weight = ticket, ticket > 0 and cost or 0
    receipts[i] = string.format(log.generation > 0 and '[%d,%d]' or '[%d]', ticket - now, log.generation)
  end
  if from then insert(log, hits, weight, from, weighted) end

  local locks = blockedMs > 0 and log.blockedUntil <= now and not predatesReset(log, log.blockMs - blockedMs, now)
  if locks then log.blockedUntil = now + blockedMs end
  if locks or from then
    Log.write(log, '', math.max(log.blockedUntil, log.count > 0 and log.newest + log.windowMs or 0), now)
  end
  return table.concat(receipts, ',')
end

-- The emptied log stays for a window or a lockout, whichever is longer. That voids older receipts and write-backs,
-- and tells other processes of the reset.
local function reset(log, key, _, now)
  local readable = pcall(Log.read, log, key, now)
  local found = not readable or log.total > log.base or log.blockedUntil > now
  if not readable then log.generation, log.expiresAt = 0, 0 end
  local neededUntil = math.max(log.expiresAt, now + log.windowMs + math.ceil(log.windowMs / 1000), now + log.blockMs)
  log.width, log.count, log.head, log.oldest, log.newest, log.base, log.total, log.expiresAt = 0, 0, 0, 0, 0, 0, 0, 0
  log.key, log.pending, log.offset, log.blockedUntil = key, '', 0, 0
  log.generation = math.max(now, log.generation + 1)
  Log.write(log, '', neededUntil, now)
  return tostring(found)
end

-- A hit has no lease.
local function renew() end

-- Fails if Redis would refuse any command that a request needs.
local function probe(_, key)
  redis.call('SET', key, '', 'PX', '1000')
  redis.call('GETRANGE', key, '0', '0')
  redis.call('SETRANGE', key, '0', '0')
  redis.call('PEXPIRE', key, '0')
end

return { giveBack = giveBack, add = add, reset = reset, renew = renew, probe = probe }
