import { ENTRY } from './log.js'

/** The work on a log's entries. Redis makes a script's functions anew on each call, so these wait until needed. */
export const ENTRIES = `
local UINT = { '<I1', '<I2', '<I3', '<I4', '<I5', '<I6', '<I7' }

local defined
local function entries()
  if defined then return defined end
  defined = {}

  local function read(key, size, from, to)
    return from < to and call('GETRANGE', key, format('%d', from * size), format('%d', to * size - 1)) or ''
  end

  -- The time of the entry at a position in bytes, and the running total before it.
  local function decode(bytes, at, timeBytes, width, newest, totalIfUnweighted)
    local wrapped, next = unpackBytes(UINT[timeBytes], bytes, at)
    return newest - (newest - wrapped) % 256 ^ timeBytes,
      width > 0 and unpackBytes(UINT[width], bytes, next) or totalIfUnweighted
  end

  -- The first live entry that is past either bound, as the oldest is known not to be: its index,
  -- time and total before, and the time of the one before it. The steps double, so that an
  -- answer near the head takes one read, and none takes many.
  function defined.firstPast(key, timeBytes, width, count, head, oldest, newest, total, latest, mostBefore)
    local low, lowTime, high, highTime, highBefore, step = head, oldest, count, nil, total, 1
    while high - low > 1 do
      local probe = math.min(low + step, math.floor((low + high) / 2))
      local entry = read(key, timeBytes + width, probe, probe + 1)
      local time, before = decode(entry, 1, timeBytes, width, newest, total - (count - probe))
      if time <= latest and before <= mostBefore then low, lowTime, step = probe, time, step * 2
      else high, highTime, highBefore = probe, time, before end
    end
    return high, highTime, highBefore, lowTime
  end

  -- Splits the live entries at index. For those before it: their bytes, newest time and total.
  -- For the rest: their times and weights.
  function defined.split(key, timeBytes, width, count, head, newest, total, index)
    local size = timeBytes + width
    local bytes, times, weights, after = read(key, size, head, count), {}, {}, total
    for i = count - 1, index, -1 do
      local time, before = decode(bytes, (i - head) * size + 1, timeBytes, width, newest, total - (count - i))
      times[i - index + 1], weights[i - index + 1], after = time, after - before, before
    end
    if index > head then newest = decode(bytes, (index - 1 - head) * size + 1, timeBytes, width, newest) end
    return bytes:sub(1, (index - head) * size), newest, after, times, weights
  end

  -- Encodes hits to follow a total. Returns their bytes, the total after them, and each entry's time.
  function defined.join(timeBytes, width, total, times, weights)
    local parts, kept = {}, {}
    for i, time in ipairs(times) do
      if weights[i] > 0 and (width == 0 or time ~= kept[#kept]) then
        parts[#parts + 1], kept[#kept + 1] = ${ENTRY}, time
      end
      total = total + weights[i]
    end
    return table.concat(parts), total, kept
  end

  return defined
end
`
