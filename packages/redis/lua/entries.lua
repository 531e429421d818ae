-- The work that has to read a log's entries, and not only its footer.

local function readBytes(log, from, to)
  if from == to then return '' end
  local size = log.timeBytes + log.width
  return redis.call('GETRANGE', log.key, string.format('%d', from * size), string.format('%d', to * size - 1))
end

-- The time of the entry at `index`, whose bytes begin at `position`, and the running total before it.
local function decode(log, bytes, position, index)
  local format = log.width == 0 and log.timeFormat or log.timeFormat .. 'I' .. string.char(48 + log.width)
  local time, before = struct.unpack(format, bytes, position)
  if log.width == 0 then before = log.total - (log.count - index) end
  return log.newest - (log.newest - time) % log.wrap, before
end

-- Finds the first live entry that passes `test`, which the oldest must fail. Returns its index, its time, the
-- total before it, and the time of the entry before it. The steps double, so an answer near the head takes one read.
local function search(log, test)
  local low, lowTime = log.head, log.oldest
  local high, highTime, highBefore = log.count, nil, log.total
  local stride = 1
  while high - low > 1 do
    local index = 2 * stride <= high - low and low + stride or math.floor((low + high) / 2)
    local time, before = decode(log, readBytes(log, index, index + 1), 1, index)
    if test(time, before) then
      high, highTime, highBefore = index, time, before
    else
      low, lowTime, stride = index, time, stride * 2
    end
  end
  return high, highTime, highBefore, lowTime
end

-- For a log whose oldest hit was made by `cutoff`, and whose newest was not.
local function dropThrough(log, cutoff)
  log.head, log.oldest, log.base = search(log, function(time) return time > cutoff end)
end

-- The time of the hit that brings the sum, counted from the oldest, up to `weight`.
local function timeReaching(log, weight)
  local _, _, _, time = search(log, function(_, before) return before >= log.base + weight end)
  return time
end

-- Sheds the expired entries. The next write replaces the whole string.
local function compact(log)
  log.pending, log.offset = readBytes(log, log.head, log.count), 0
  log.count, log.head = log.count - log.head, 0
end

-- Removes the live entries from `index` on, and returns them as hits: { time, weight }.
local function takeFrom(log, index)
  local kept, hits, after, size = index - log.head, {}, log.total, log.timeBytes + log.width
  compact(log)
  for i = log.count - 1, kept, -1 do
    local time, before = decode(log, log.pending, i * size + 1, i)
    hits[i - kept + 1], after = { time = time, weight = after - before }, before
  end
  if kept > 0 then log.newest = decode(log, log.pending, (kept - 1) * size + 1, kept - 1) end
  log.pending, log.count, log.total = log.pending:sub(1, kept * size), kept, after
  return hits
end

-- Appends hits in time order, after `takeFrom`.
local function putBack(log, hits)
  local append, parts = require('log').append, { log.pending }
  for _, hit in ipairs(hits) do
    if hit.weight > 0 then parts[#parts + 1] = append(log, hit.time, hit.weight) end
  end
  log.pending = table.concat(parts)
end

-- Starts the totals again from 0, wide enough for four times `needed`.
local function widen(log, needed)
  local hits = takeFrom(log, log.head)
  log.width, log.base, log.total = 1, 0, 0
  while needed * 4 >= 256 ^ log.width and log.width < 7 do log.width = log.width + 1 end
  putBack(log, hits)
end

return {
  search = search, dropThrough = dropThrough, timeReaching = timeReaching,
  compact = compact, takeFrom = takeFrom, putBack = putBack, widen = widen,
}
