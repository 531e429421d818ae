-- A window's hits in one Redis string: entries, optional marks, then a footer. README.md has the layout.
-- Entries from `head` up to `count` are live. Changes gather in `pending`, to be written at `offset`.
-- Numbers go to Redis through string.format, or it would write them as floats, which is slower.

local call, pack, format = redis.call, struct.pack, string.format

-- Fills the log from a key, without the hits that have expired by `now`. Usually only the footer is read.
local function read(log, key, now)
  local footer = call('GETRANGE', key, '-47', '-1')
  local kind, width, count, head, oldest, newest, base, total, expiresAt = 0x6753, 0, 0, 0, 0, 0, 0, 0, 0
  if #footer == 47 then
    kind, width, count, head, oldest, newest, base, total, expiresAt = struct.unpack('<HBHHddddd', footer)
  elseif footer ~= '' then
    kind = nil
  end
  local sound = width <= 7 and head <= count and base <= total and newest + expiresAt < 2 ^ 53
  if kind ~= 0x6753 and kind ~= 0x6d53 or not sound then error('not a window log', 0) end

  local cutoff = now - log.windowMs
  if newest <= cutoff or head == count then width, count, head, base, total = 0, 0, 0, 0, 0 end
  log.width, log.count, log.head, log.oldest, log.newest, log.base, log.total, log.expiresAt =
    width, count, head, oldest, newest, base, total, expiresAt
  log.key, log.pending, log.offset = key, '', count * (log.timeBytes + width)

  if kind == 0x6753 then
    log.blockedUntil, log.generation = 0, 0
  else
    log.blockedUntil, log.generation = struct.unpack('<dd', call('GETRANGE', key, '-63', '-1'))
  end
  if count > 0 and oldest <= cutoff then require('entries').dropThrough(log, cutoff) end
end

-- Counts a hit as the newest, and returns the bytes to append. In a weighted log, hits at one time share an entry.
local function append(log, time, weight)
  local width, count, total = log.width, log.count, log.total
  log.total = total + weight
  if width > 0 and count > 0 and time == log.newest then return '' end
  if count == 0 then log.oldest = time end
  log.count, log.newest = count + 1, time
  return pack(width == 0 and log.timeFormat or log.timeFormat .. 'I' .. string.char(48 + width), time % log.wrap, total)
end

-- Writes what is pending, and then `entry`. The key outlasts `neededUntil` by a second for each live entry,
-- so that a busy key's expiry seldom moves.
local function write(log, entry, neededUntil, now)
  local expiresAt = log.expiresAt
  local extends = neededUntil > expiresAt
  if extends then
    expiresAt = neededUntil + math.min(1000 * math.max(1, log.count - log.head), math.ceil(log.windowMs / 2))
  end
  local marks, kind = '', 0x6753
  if log.blockedUntil ~= 0 or log.generation ~= 0 then
    marks, kind = pack('<dd', log.blockedUntil, log.generation), 0x6d53
  end
  local bytes = pack('<c0HBHHddddd', log.pending .. entry .. marks,
    kind, log.width, log.count, log.head, log.oldest, log.newest, log.base, log.total, expiresAt)
  if log.offset == 0 then
    call('SET', log.key, bytes, 'PX', format('%d', expiresAt - now))
  else
    -- The hit comes last, so that a failure leaves none.
    if extends then call('PEXPIRE', log.key, format('%d', expiresAt - now)) end
    call('SETRANGE', log.key, format('%d', log.offset), bytes)
  end
end

return { read = read, append = append, write = write }
