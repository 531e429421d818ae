// The work on a log's entries, whose layout is in log.ts.

/** The `struct` format of a whole number of so many bytes. */
const uint = (bytes: string) => `('<I1<I2<I3<I4<I5<I6<I7'):sub(3 * ${bytes} - 2, 3 * ${bytes})`

/** Declares what follows from the local `timeBytes`. */
export const TIME_LAYOUT = `local timeFormat, wrap = ${uint('timeBytes')}, 256 ^ timeBytes`

const ENTRY_FORMAT = `width == 0 and timeFormat or timeFormat .. ${uint('width')}`

/** The bytes of the entry for a time, after the local `total`. With no width, the total is left out. */
export const encode = (time: string) => `pack(${ENTRY_FORMAT}, ${time} % wrap, total)`

/** The bytes of the entries from one index up to another. */
export const read = (from: string, to: string) =>
  `call('GETRANGE', key, format('%d', (${from}) * (timeBytes + width)), format('%d', (${to}) * (timeBytes + width) - 1))`

/** Declares the `time` of an entry, and the running total `before` it. */
const decode = (bytes: string, at: string, index: string) => `
        local time, before = unpackBytes(${ENTRY_FORMAT}, ${bytes}, ${at})
        time = newest - (newest - time) % wrap
        if width == 0 then before = total - (count - ${index}) end`

/**
 * Finds the first live entry whose `time` and `before` pass a test that the oldest fails. Declares its index
 * `high`, its `highTime` and `highBefore`, and the `lowTime` of the one before it. The steps double, so that
 * an answer near the head takes one read, and none takes many.
 */
export const findFirst = (test: string) => `
      local low, lowTime, high, highTime, highBefore, stride = head, oldest, count, nil, total, 1
      while high - low > 1 do
        local probe = 2 * stride <= high - low and low + stride or math.floor((low + high) / 2)
        ${decode(read('probe', 'probe + 1'), '1', 'probe')}
        if ${test} then high, highTime, highBefore = probe, time, before
        else low, lowTime, stride = probe, time, stride * 2 end
      end`

/**
 * Splits the live entries at an index. For those before it, declares their bytes `front`, `frontNewest` and
 * `frontTotal`; for the rest, their `times` and `weights`.
 */
export const split = (index: string) => `
      local front, frontNewest, frontTotal, times, weights = '', newest, total, {}, {}
      if head < count then
        local live, size = ${read('head', 'count')}, timeBytes + width
        for i = count - 1, math.max(head, ${index} - 1), -1 do
          ${decode('live', '(i - head) * size + 1', 'i')}
          if i < ${index} then frontNewest = time
          else times[i - ${index} + 1], weights[i - ${index} + 1], frontTotal = time, frontTotal - before, before end
        end
        front = live:sub(1, (${index} - head) * size)
      end`

/** Encodes `times` and `weights` on from `total`, which it advances. Declares the `entries`, and the times `kept`. */
export const JOIN = `
      local entries, kept = {}, {}
      for i, time in ipairs(times) do
        if weights[i] > 0 and (width == 0 or time ~= kept[#kept]) then
          entries[#entries + 1], kept[#kept + 1] = ${encode('time')}, time
        end
        total = total + weights[i]
      end`
