-- The changes to a window that are no decision.
local Entries = require('entries')
local Log = require('log')

-- Takes the cost off the receipt's hit, unless that has left the window or been reset.
local function giveBack(log, key, receipt, now)
  Log.read(log, key, now)
  if receipt.generation ~= log.generation or log.count == 0 or receipt.ticket < log.oldest then return end
  local after = log.count
  if receipt.ticket < log.newest then
    after = Entries.search(log, function(time) return time > receipt.ticket end)
  end
  local hits = Entries.takeFrom(log, after - 1)
  if hits[1].time ~= receipt.ticket then return end
  hits[1].weight = math.max(0, hits[1].weight - log.cost)
  Entries.putBack(log, hits)
  Log.write(log, '', receipt.ticket + log.windowMs, now)
end

-- The emptied log stays for a window, to void older receipts and to tell other processes of the reset.
-- It also outlasts the lockout that it lifts, which they may remember.
local function reset(log, key, _, now)
  if not pcall(Log.read, log, key, now) then log.generation, log.expiresAt = 0, 0 end
  local neededUntil = math.max(log.expiresAt, now + log.windowMs + math.ceil(log.windowMs / 1000))
  log.width, log.count, log.head, log.oldest, log.newest, log.base, log.total, log.expiresAt = 0, 0, 0, 0, 0, 0, 0, 0
  log.key, log.pending, log.offset, log.blockedUntil = key, '', 0, 0
  log.generation = math.max(now, log.generation + 1)
  Log.write(log, '', neededUntil, now)
end

-- A hit has no lease.
local function renew() end

return { giveBack = giveBack, reset = reset, renew = renew }
