-- A window's hits in one Redis string: entries, optional marks, then a footer. README.md has the layout.
-- Entries from `head` up to `count` are live. Changes gather in `pending`, to be written at `offset`.
-- Numbers go to Redis through string.format, or it would write them as floats, which is slower.

-- Fills the log from a key, without the hits that have expired by `now`. Usually only the footer is read.
local function read(log, key, now)
  local footer = redis.call('GETRANGE', key, '-47', '-1')
  local kind, width, count, head, oldest, newest, base, total, expiresAt = 0x6753, 0, 0, 0, 0, 0, 0, 0, 0
  if footer ~= '' then
    kind, width, count, head, oldest, newest, base, total, expiresAt = struct.unpack('<HBHHddddd', footer)
  end
  if not ((kind == 0x6753 or kind == 0x6d53) and width <= 7 and head <= count and newest + expiresAt < 2 ^ 53) then
    error('not a window log', 0)
  end

  local cutoff = now - log.windowMs
  if newest <= cutoff or head == count then width, count, head, base, total = 0, 0, 0, 0, 0 end
  log.key = key
  log.pending = ''
  log.offset = count * (log.timeBytes + width)
  log.width = width
  log.count = count
  log.head = head
  log.oldest = oldest
  log.newest = newest
  log.base = base
  log.total = total
  log.expiresAt = expiresAt
  if kind == 0x6753 then
    log.blockedUntil = 0
    log.generation = 0
  else
    log.blockedUntil, log.generation = struct.unpack('<dd', redis.call('GETRANGE', key, '-63', '-1'))
  end
  if oldest <= cutoff and count > 0 then require('entries').dropThrough(log, cutoff) end
end

-- Counts a hit as the newest, and returns the bytes to append. In a weighted log, hits at one time share an entry.
local function append(log, time, weight)
  local count, total, format = log.count, log.total, log.timeFormat
  log.total = total + weight
  if log.width > 0 then
    if count > 0 and time == log.newest then return '' end
    format = format .. 'I' .. string.char(48 + log.width)
  end
  if count == 0 then log.oldest = time end
  log.count = count + 1
  log.newest = time
  return struct.pack(format, time % log.wrap, total)
end

-- Writes what is pending, and then `entry`. The key outlasts `neededUntil` by a second for each live entry,
-- so that a busy key's expiry seldom moves.
local function write(log, entry, neededUntil, now)
  local expiresAt, kind, lifetime = log.expiresAt, 0x6753, nil
  if neededUntil > expiresAt then
    expiresAt = neededUntil + math.min(1000 * math.max(1, log.count - log.head), math.ceil(log.windowMs / 2))
    lifetime = string.format('%d', expiresAt - now)
  end
  if log.blockedUntil ~= 0 or log.generation ~= 0 then
    entry, kind = entry .. struct.pack('<dd', log.blockedUntil, log.generation), 0x6d53
  end
  local bytes = struct.pack('<c0c0HBHHddddd', log.pending, entry,
    kind, log.width, log.count, log.head, log.oldest, log.newest, log.base, log.total, expiresAt)
  if log.offset == 0 then
    redis.call('SET', log.key, bytes, 'PX', lifetime or string.format('%d', expiresAt - now))
  else
    -- The hit comes last, so that a failure leaves none.
    if lifetime then redis.call('PEXPIRE', log.key, lifetime) end
    redis.call('SETRANGE', log.key, string.format('%d', log.offset), bytes)
  end
end

return { read = read, append = append, write = write }
