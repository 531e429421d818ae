-- The work that has to read a log's entries, and not only its footer.
local Log = require('log')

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

local function weightOfNewest(log)
  local index = log.count - 1
  if index == log.head then return log.total - log.base end
  local _, before = decode(log, readBytes(log, index, log.count), 1, index)
  return log.total - before
end

-- Sheds the expired entries. The next write replaces the whole string, which is also the only way to shorten it.
local function compact(log)
  if log.offset == 0 then return end
  log.pending, log.offset = readBytes(log, log.head, log.offset / (log.timeBytes + log.width)) .. log.pending, 0
  log.count, log.head = log.count - log.head, 0
end

-- The index of the first live entry after `time`, or `count` if there is none.
local function indexAfter(log, time)
  if log.count == 0 or log.newest <= time then return log.count end
  if log.oldest > time then return log.head end
  return (search(log, function(other) return other > time end))
end

-- Removes the entries from `index` on, of a log that has just been read. Returns them as hits: { time, weight }.
local function takeFrom(log, index)
  local hits, after, size = {}, log.total, log.timeBytes + log.width
  if index == log.count then return hits end
  -- The entry before them becomes the newest, if it is live.
  local from = math.max(log.head, index - 1)
  local bytes = readBytes(log, from, log.count)
  for i = log.count - 1, index, -1 do
    local time, before = decode(log, bytes, (i - from) * size + 1, i)
    hits[i - index + 1], after = { time = time, weight = after - before }, before
  end
  if from < index then log.newest = decode(log, bytes, 1, from) end
  log.count, log.total, log.offset = index, after, index * size
  if index == log.head then log.count, log.head, log.offset = 0, 0, 0 end
  return hits
end

-- Appends hits in time order, after `takeFrom`.
local function putBack(log, hits)
  -- Joining entries one by one would copy a long log again and again.
  local parts = #hits > 1 and {}
  for i = 1, #hits do
    local hit = hits[i]
    local entry = hit.weight > 0 and Log.append(log, hit.time, hit.weight) or ''
    if parts then parts[i] = entry else log.pending = log.pending .. entry end
  end
  if parts then log.pending = log.pending .. table.concat(parts) end
end

-- Empties the log and starts its totals again from 0, wide enough for four times `needed`. Returns its hits.
local function widen(log, needed)
  local hits = takeFrom(log, log.head)
  log.width, log.base, log.total = 1, 0, 0
  while needed * 4 >= 256 ^ log.width and log.width < 7 do log.width = log.width + 1 end
  return hits
end

return {
  dropThrough = dropThrough, timeReaching = timeReaching, indexAfter = indexAfter, weightOfNewest = weightOfNewest,
  compact = compact, takeFrom = takeFrom, putBack = putBack, widen = widen,
}
