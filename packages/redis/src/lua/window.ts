// The sliding window over a stored log. It gives the same verdicts as core's `WindowLog`.
import { SLICES } from 'slidegate'
import { BLOCKED, LIMIT, NEVER } from '../protocol.js'
import { ENTRY, FIELDS, READ_LOG, WRITE_LOG } from './log.js'

/** Sets the verdict's locals. */
export const JUDGE_WINDOW = `${READ_LOG}

    available, blocked = limit - (total - base), blockedUntil > now and blockedUntil - now or 0
    local excess = cost == 0 and 0 or cost - available
    if limit == 0 or cost > limit then
      refusal = ${NEVER}
    elseif blocked > 0 or excess > 0 then
      if blocked > 0 then refusal = ${BLOCKED} else refusal, blocked = ${LIMIT}, charging and block or 0 end
      local freeing = excess <= 1 and oldest
        or select(4, entries().firstPast(key, timeBytes, width, count, head, oldest, newest, total, newest, base + excess - 1))
      wait = math.max(blocked, excess > 0 and freeing + window - now or 0)
    end

    present = slice > 0 and now + -now % slice or now
    ticket = count > 0 and newest > present and newest or present
    if count == 0 then oldest = ticket end
    reset = oldest + window - now`

/** Writes the hit of a bucket that is charged, or else the lockout that its refusal begins. */
export const RECORD_IN_WINDOW = `
    local offset, bytes, neededUntil = count * (timeBytes + width), '', ticket + window
    if not charged then
      blockedUntil, neededUntil = now + blocked, now + blocked
    else
      local weighted, time = width > 0 or cost > 1 or slice > 0, ticket
      if weighted and total + cost >= (width < 7 and 256 ^ width or 2 ^ 53) then
        -- The totals start again from 0, and with room to grow, so that this is seldom needed.
        local _, _, _, times, weights = entries().split(key, timeBytes, width, count, head, newest, total, head)
        width = 1
        while (total - base + cost) * 4 >= 256 ^ width and width < 7 do width = width + 1 end
        bytes, total, times = entries().join(timeBytes, width, 0, times, weights)
        offset, count, head, base = 0, #times, 0, 0
      elseif head > 16 and head * 2 >= count then
        bytes = entries().split(key, timeBytes, width, count, head, newest, total, count)
        offset, count, head = 0, count - head, 0
      end
      if not (weighted and count > 0 and time == newest) then
        local entry = ${ENTRY}
        bytes, count, newest = offset == 0 and bytes .. entry or entry, count + 1, time
      end
      total = total + cost
    end
    ${WRITE_LOG}`

/** Takes `cost` off the hit at `ticket`, unless it has left the window or `receiptGeneration` is over. */
export const REFUND = `
    local ${FIELDS}
    ${READ_LOG}
    if receiptGeneration ~= generation or count == 0 or ticket < oldest then return end
    local index = (ticket >= newest and count
      or entries().firstPast(key, timeBytes, width, count, head, oldest, newest, total, ticket, total)) - 1
    local front, newestBefore, before, times, weights = entries().split(key, timeBytes, width, count, head, newest, total, index)
    if times[1] ~= ticket then return end

    weights[1] = math.max(0, weights[1] - cost)
    local back, total, times = entries().join(timeBytes, width, before, times, weights)
    if index == head then oldest = times[1] or 0 end
    count, head, newest = index - head + #times, 0, times[#times] or newestBefore
    local offset, bytes, neededUntil = 0, front .. back, ticket + window
    ${WRITE_LOG}`

/**
 * The emptied log stays for a window, to void older receipts and to tell other processes of the reset. It
 * also outlasts the lockout that it lifts, which they may remember.
 */
export const RESET = `
    local readable, lastGeneration, lastExpiry = pcall(function()
      local ${FIELDS}
      ${READ_LOG}
      return generation, expiresAt
    end)
    if not readable then lastGeneration, lastExpiry = 0, 0 end
    local ${FIELDS} = 0, 0, 0, 0, 0, 0, 0, 0, 0, math.max(now, lastGeneration + 1)
    local offset, bytes, neededUntil = 0, '', math.max(lastExpiry, now + window + math.ceil(window / ${SLICES}))
    ${WRITE_LOG}`
