// How a window's log is stored, in format v1: one string, of entries and then a footer.
//
// An entry is a hit's time, wrapped to the fewest bytes that span the window, and the running total
// before it. While every hit weighs 1 the totals follow from the positions, and take no bytes.
// The footer repeats the oldest and newest times, so the usual decision reads only the footer, and
// writes its entry and the new footer in one command.
//
// These pieces are pasted where they are used, and work on the locals `key`, `window`, `timeBytes` and
// the footer's fields. As functions over a table, they made a decision cost Redis half as much again.

const MAGIC = 0x6753
const FOOTER = 'HBHHddddddd'
const FOOTER_BYTES = 63

/**
 * The footer's fields, in order.
 * - `width`: the bytes of an entry's total.
 * - `count`, `head`: entries from `head` up to `count` are live, and those before it have expired.
 * - `base`, `total`: the running total before the oldest live entry, and after the newest.
 */
export const FIELDS = 'width, count, head, oldest, newest, base, total, blockedUntil, expiresAt, generation'

/** Sets the fields to the log as of now, without its expired hits. If no hit is left, `count` is 0. */
export const READ_LOG = `
    local footer, magic = call('GETRANGE', key, '-${FOOTER_BYTES}', '-1'), ${MAGIC}
    if footer == '' then ${FIELDS} = 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    else magic, ${FIELDS} = struct.unpack('<${FOOTER}', footer) end
    if magic ~= ${MAGIC} or width > 7 or head > count then error('not a window log', 0) end

    if newest <= now - window or head == count then
      width, count, head, base, total = 0, 0, 0, 0, 0
    elseif oldest <= now - window then
      head, oldest, base = entries().firstPast(key, timeBytes, width, count, head, oldest, newest, total, now - window, total)
    end`

/**
 * Writes the locals `bytes` and a footer at `offset`, or in place of the whole log if that is 0. The key
 * lasts a little past `neededUntil`, so that a busy key's expiry seldom has to be moved.
 */
export const WRITE_LOG = `
    local extends = neededUntil > expiresAt
    if extends then expiresAt = neededUntil + math.min(1000, math.ceil(window / 2)) end
    bytes = struct.pack('<c0${FOOTER}', bytes, ${MAGIC}, ${FIELDS})
    if offset == 0 then
      call('SET', key, bytes, 'PX', expiresAt - now)
    else
      call('SETRANGE', key, offset, bytes)
      if extends then call('PEXPIRE', key, expiresAt - now) end
    end`

/** An expression for the bytes of the entry for the locals `time` and `total`. */
export const ENTRY = `(width == 0 and struct.pack(UINT[timeBytes], time % 256 ^ timeBytes)
        or struct.pack(UINT[timeBytes] .. UINT[width], time % 256 ^ timeBytes, total))`
