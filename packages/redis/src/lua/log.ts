// How a window's log is stored, in format v1: one string, of entries and then a footer.
//
// An entry is a hit's time, wrapped to the fewest bytes that span the window, and the running total
// before it. While every hit weighs 1 the totals follow from the positions, and take no bytes.
// The footer repeats the oldest and newest times, so the usual decision reads only the footer, and
// writes its entry and the new footer in one command. Few logs are ever locked out or reset, so only
// those have the two marks that say when, just before the footer.
//
// These pieces are pasted where they are used, and work on the locals `key`, `window`, `timeBytes` and
// the footer's fields. As functions over a table, they made a decision cost Redis half as much again.

/** The footer begins with one of these, which says whether the marks are there. */
const [UNMARKED, MARKED] = [0x6753, 0x6d53]
const FOOTER = { format: 'HBHHddddd', bytes: 47 }
const MARKS = { format: 'dd', bytes: 16 }

/**
 * The footer's other fields, in order.
 * - `width`: the bytes of an entry's total.
 * - `count`, `head`: entries from `head` up to `count` are live, and those before it have expired.
 * - `base`, `total`: the running total before the oldest live entry, and after the newest.
 */
const FOOTER_FIELDS = 'width, count, head, oldest, newest, base, total, expiresAt'
const MARK_FIELDS = 'blockedUntil, generation'
export const FIELDS = `${FOOTER_FIELDS}, ${MARK_FIELDS}`

/** Sets the fields to the log as of now, without its expired hits. If no hit is left, `count` is 0. */
export const READ_LOG = `
    local footer, kind = call('GETRANGE', key, '-${FOOTER.bytes}', '-1'), ${UNMARKED}
    if footer == '' then ${FOOTER_FIELDS} = 0, 0, 0, 0, 0, 0, 0, 0
    else kind, ${FOOTER_FIELDS} = unpackBytes('<${FOOTER.format}', footer) end
    if kind ~= ${UNMARKED} and kind ~= ${MARKED} or width > 7 or head > count then error('not a window log', 0) end
    if kind == ${UNMARKED} then ${MARK_FIELDS} = 0, 0
    else ${MARK_FIELDS} = unpackBytes('<${MARKS.format}', call('GETRANGE', key, '-${MARKS.bytes + FOOTER.bytes}', '-1')) end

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
    if blockedUntil == 0 and generation == 0 then bytes = pack('<c0${FOOTER.format}', bytes, ${UNMARKED}, ${FOOTER_FIELDS})
    else bytes = pack('<c0${MARKS.format}${FOOTER.format}', bytes, ${MARK_FIELDS}, ${MARKED}, ${FOOTER_FIELDS}) end
    if offset == 0 then
      call('SET', key, bytes, 'PX', expiresAt - now)
    else
      -- Redis 7.0 would write the number as a float, which takes it longer.
      call('SETRANGE', key, format('%d', offset), bytes)
      if extends then call('PEXPIRE', key, expiresAt - now) end
    end`

/** An expression for the bytes of the entry for the locals `time` and `total`. */
export const ENTRY = `(width == 0 and pack(UINT[timeBytes], time % 256 ^ timeBytes)
        or pack(UINT[timeBytes] .. UINT[width], time % 256 ^ timeBytes, total))`
