-- The changes to a window that are no decision. Each is the twin of a method of core's WindowLog.
local Entries = require('entries')
local Log = require('log')

-- Takes the cost off the receipt's hit, unless that has left the window. Returns whether it did.
local function removeHit(log, ticket)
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

-- Puts hits, oldest first, among those in the log. Together they weigh `weight`.
local function insert(log, hits, weight, sliced)
  local weighted, later = log.width > 0 or weight > #hits or sliced
  if weighted and log.total + weight >= math.min(256 ^ log.width, 2 ^ 53) then
    later = Entries.widen(log, log.total - log.base + weight)
  else
    later = Entries.takeFrom(log, Entries.indexAfter(log, hits[1].time))
  end
  if log.head > 16 and log.head * 2 >= log.count then Entries.compact(log) end
  for _, hit in ipairs(later) do hits[#hits + 1] = hit end
  table.sort(hits, function(a, b) return a.time < b.time end)
  Entries.putBack(log, hits)
end

-- Logs hits and a lockout without judging them. Returns the generation, and a ticket for each hit: 0 if left out.
local function add(log, key, addition, now)
  Log.read(log, key, now)
  local function predatesReset(ageMs) return ageMs > 0 and now - ageMs < log.generation end
  -- No limit bounds these hits, so slices have to.
  local sliced = log.limit > 1000 or log.count - log.head + #addition.hits > 2000
  local sliceMs = sliced and math.max(1, math.floor(log.windowMs / 1000)) or 1

  local hits, weight, room = {}, 0, 2 ^ 53 - 1 - (log.total - log.base)
  local result = { string.format('%d', log.generation) }
  for i, hit in ipairs(addition.hits) do
    local cost, ticket = math.min(hit.cost, room - weight), 0
    if cost > 0 and hit.ageMs < log.windowMs and not predatesReset(hit.ageMs) then
      ticket = math.ceil((now - hit.ageMs) / sliceMs) * sliceMs
      hits[#hits + 1], weight = { time = ticket, weight = cost }, weight + cost
    end
    result[i + 1] = string.format('%d', ticket)
  end
  if #hits > 0 then insert(log, hits, weight, sliced) end

  local blockedMs = addition.blockedMs
  local locks = blockedMs > 0 and log.blockedUntil <= now and not predatesReset(log.blockMs - blockedMs)
  if locks then log.blockedUntil = now + blockedMs end
  if locks or #hits > 0 then
    Log.write(log, '', math.max(log.blockedUntil, log.count > 0 and log.newest + log.windowMs or 0), now)
  end
  return table.concat(result, ',')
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
