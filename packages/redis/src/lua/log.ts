/**
 * How a window's log is stored, in format v1: one string, of entries and then a footer.
 *
 * An entry is a hit's time, wrapped to the fewest bytes that span the window, and the running total
 * before it. While every hit weighs 1 the totals follow from the positions, and take no bytes.
 * The footer repeats the oldest and newest times, so the usual decision reads only the footer, and
 * writes its entry and the new footer in one command.
 */
export const LOG = `
local MAGIC = 0x6753
local FOOTER = '<HBHHddddddd'
local FOOTER_BYTES = 63
local ENTRY = { [0] = '', 'I1', 'I2', 'I3', 'I4', 'I5', 'I6', 'I7' }

local function bytesFor(number)
  local bytes = 1
  while number >= 256 ^ bytes do bytes = bytes + 1 end
  return bytes
end

-- Entries from head up to count are live. front, when set, replaces the stored entries on saving.
local function parseLog(key, window, footer)
  local magic, width, count, head, oldest, newest, base, total, blockedUntil, expiresAt, generation
    = struct.unpack(FOOTER, footer)
  if magic ~= MAGIC or #footer ~= FOOTER_BYTES or width > 7 or head > count then error('not a window log', 0) end
  return {
    key = key, window = window, width = width, count = count, head = head,
    oldest = oldest, newest = newest, base = base, total = total,
    blockedUntil = blockedUntil, expiresAt = expiresAt, generation = generation,
    stored = count, added = '', front = count == 0 and '',
  }
end

local function emptyLog(key, window)
  return parseLog(key, window, struct.pack(FOOTER, MAGIC, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))
end

local function loadLog(key, window)
  local footer = redis.call('GETRANGE', key, '-63', '-1')
  return footer == '' and emptyLog(key, window) or parseLog(key, window, footer)
end

-- An entry's struct format, its size, and the period at which its time wraps.
local layouts = {}
local function layoutOf(log)
  local id = log.window * 8 + log.width
  local layout = layouts[id]
  if not layout then
    local timeBytes = bytesFor(log.window + sliceOf(log.window))
    layout = { '<' .. ENTRY[timeBytes] .. ENTRY[log.width], timeBytes + log.width, 256 ^ timeBytes }
    layouts[id] = layout
  end
  return layout[1], layout[2], layout[3]
end

local function readEntries(log, from, to)
  local _, size = layoutOf(log)
  return from < to and redis.call('GETRANGE', log.key, from * size, to * size - 1) or ''
end

-- The time of entry index, and the running total before it. bytes begins with entry from.
local function decodeEntry(log, index, bytes, from)
  local format, size, period = layoutOf(log)
  local wrapped, before = struct.unpack(format, bytes, (index - from) * size + 1)
  if log.width == 0 then before = log.total - (log.count - index) end
  return log.newest - (log.newest - wrapped) % period, before
end

local function entryAt(log, index)
  if log.readIndex ~= index then log.readIndex, log.read = index, readEntries(log, index, index + 1) end
  return decodeEntry(log, index, log.read, index)
end

-- The last live entry whose time and total are within the bounds, as the first one's are known to be.
-- The steps double, so that an answer near the head takes one read, and none takes many.
local function lastWithin(log, latest, mostBefore)
  local low, high, step = log.head, log.count - 1, 1
  while low < high do
    local probe = math.min(low + step, math.ceil((low + high) / 2))
    local time, before = entryAt(log, probe)
    if time <= latest and before <= mostBefore then low, step = probe, step * 2 else high = probe - 1 end
  end
  return low
end

local function append(log, time, weight, merges)
  if log.head == log.count then log.oldest, merges = time, false end
  if not (merges and time == log.newest) then
    local format, _, period = layoutOf(log)
    log.added = log.added .. struct.pack(format, time % period, log.total)
    log.count, log.newest = log.count + 1, time
  end
  log.total = log.total + weight
end

-- Takes off the entries from index on, and returns their times and weights. Sheds the dead ones too.
local function cut(log, index)
  local _, size = layoutOf(log)
  local head, bytes = log.head, readEntries(log, log.head, log.count)
  local times, weights, after = {}, {}, log.total
  for i = log.count - 1, index, -1 do
    local time, before = decodeEntry(log, i, bytes, head)
    times[i - index + 1], weights[i - index + 1], after = time, after - before, before
  end
  if index > head then log.newest = decodeEntry(log, index - 1, bytes, head) end
  log.front, log.head, log.count, log.total = bytes:sub(1, (index - head) * size), 0, index - head, after
  return times, weights
end

-- Makes the totals wide enough for one more hit, with room to grow so that this is seldom needed.
local function widen(log, weight)
  local needed = log.total - log.base + weight
  local times, weights = cut(log, log.head)
  log.width, log.base, log.total = math.min(7, bytesFor(needed * 4)), 0, 0
  for i = 1, #times do append(log, times[i], weights[i], true) end
end

-- The expiry runs a little ahead of need, so that a busy key's seldom has to be moved.
local function saveLog(log, neededUntil)
  local extends = neededUntil > log.expiresAt
  if extends then log.expiresAt = neededUntil + math.min(1000, math.ceil(log.window / 2)) end
  local tail = log.added .. struct.pack(FOOTER, MAGIC, log.width, log.count, log.head, log.oldest, log.newest,
    log.base, log.total, log.blockedUntil, log.expiresAt, log.generation)
  if log.front then
    redis.call('SET', log.key, log.front .. tail, 'PX', log.expiresAt - now)
  else
    local _, size = layoutOf(log)
    redis.call('SETRANGE', log.key, log.stored * size, tail)
    if extends then redis.call('PEXPIRE', log.key, log.expiresAt - now) end
  end
end
`
