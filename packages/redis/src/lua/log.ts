// How a window's log is stored, in format v1: one string, of entries and then a footer.
//
// An entry is a hit's time, wrapped to the fewest bytes that span the window, and the running total
// before it. While every hit weighs 1 the totals follow from the positions, and take no bytes.
// The footer repeats the oldest and newest times, so the usual decision reads only the footer, and
// writes its entry and the new footer in one command. Few logs are ever locked out or reset, so only
// those have the two marks that say when, just before the footer.
//
// These pieces are pasted where they are used, and work on the locals `key`, `window`, `timeBytes` and
// the footer's fields. Redis makes a script's functions anew on each call, and a table for a log's fields
// would make a decision cost it half as much again.
import { findFirst } from './entries.js'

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

/** Declares the fields of the log as of now, without its expired hits. If no hit is left, `count` is 0. */
export const READ_LOG = `
    local footer = call('GETRANGE', key, '-${FOOTER.bytes}', '-1')
    if footer == '' then footer = pack('<${FOOTER.format}', ${UNMARKED}, 0, 0, 0, 0, 0, 0, 0, 0) end
    local kind, ${FOOTER_FIELDS} = unpackBytes('<${FOOTER.format}', footer)
    if kind ~= ${UNMARKED} and kind ~= ${MARKED} or width > 7 or head > count then error('not a window log', 0) end
    local ${MARK_FIELDS} = 0, 0
    if kind == ${MARKED} then
      ${MARK_FIELDS} = unpackBytes('<${MARKS.format}', call('GETRANGE', key, '-${MARKS.bytes + FOOTER.bytes}', '-1'))
    end

    local cutoff = now - window
    if newest <= cutoff or head == count then
      width, count, head, base, total = 0, 0, 0, 0, 0
    elseif oldest <= cutoff then ${findFirst('time > cutoff')}
      head, oldest, base = high, highTime, highBefore
    end`

/**
 * Writes the locals `bytes` and a footer at `offset`, or in place of the whole log if that is 0. The key
 * outlasts `neededUntil` by a second for each live entry, so that a busy key's expiry seldom has to be moved.
 */
export const WRITE_LOG = `
    local lifetime
    if neededUntil > expiresAt then
      expiresAt = neededUntil + math.min(1000 * math.max(1, count - head), math.ceil(window / 2))
      lifetime = format('%d', expiresAt - now)
    end
    if blockedUntil == 0 and generation == 0 then bytes = pack('<c0${FOOTER.format}', bytes, ${UNMARKED}, ${FOOTER_FIELDS})
    else bytes = pack('<c0${MARKS.format}${FOOTER.format}', bytes, ${MARK_FIELDS}, ${MARKED}, ${FOOTER_FIELDS}) end
    -- Redis 7.0 would write these numbers as floats, which takes it longer.
    if offset == 0 then
      call('SET', key, bytes, 'PX', lifetime or format('%d', expiresAt - now))
    else
      call('SETRANGE', key, format('%d', offset), bytes)
      if lifetime then call('PEXPIRE', key, lifetime) end
    end`
