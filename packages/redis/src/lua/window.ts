// The sliding window over a stored log. It gives the same verdicts as core's `WindowLog`.
import { SLICES } from 'slidegate'
import { BLOCKED, LIMIT, NEVER } from '../protocol.js'
import { encode, findFirst, JOIN, read, split } from './entries.js'
import { FIELDS, READ_LOG, WRITE_LOG } from './log.js'

/** The time that a hit made now is logged under: the end of its slice, if the bucket has slices. */
export const PRESENT = 'slice > 0 and now + -now % slice or now'

/** Sets `refusal`, `wait` and `blocked`, and declares the rest of the verdict. */
export const JUDGE_WINDOW = `${READ_LOG}

    local available = limit - (total - base)
    if blockedUntil > now then blocked = blockedUntil - now end
    if limit == 0 or cost > limit then
      refusal = ${NEVER}
    elseif blocked > 0 or cost > available and cost > 0 then
      if blocked > 0 then refusal = ${BLOCKED} else refusal, blocked = ${LIMIT}, charging and block or 0 end
      local excess, freeing = cost == 0 and 0 or cost - available, oldest
      if excess > 1 then ${findFirst('before >= base + excess')}
        freeing = lowTime
      end
      wait = math.max(blocked, excess > 0 and freeing - cutoff or 0)
    end

    local ticket = present
    if count == 0 then oldest = ticket elseif newest > ticket then ticket = newest end
    local reset = oldest - cutoff`

/** Writes the hit of a bucket that is charged, or else the lockout that its refusal begins. */
export const RECORD_IN_WINDOW = `
    local offset, bytes, neededUntil = count * (timeBytes + width), '', ticket + window
    if not charged then
      blockedUntil, neededUntil = now + blocked, now + blocked
    else
      local weighted = width > 0 or cost > 1 or slice > 0
      if weighted and total + cost >= (width < 7 and 256 ^ width or 2 ^ 53) then
        -- The totals start again from 0, and with room to grow, so that this is seldom needed.
        ${split('head')}
        width = 1
        while (total - base + cost) * 4 >= 256 ^ width and width < 7 do width = width + 1 end
        total = 0
        ${JOIN}
        offset, bytes, count, head, base = 0, table.concat(entries), #entries, 0, 0
      elseif head > 16 and head * 2 >= count then
        offset, bytes, count, head = 0, ${read('head', 'count')}, count - head, 0
      end
      if not (weighted and count > 0 and ticket == newest) then
        local entry = ${encode('ticket')}
        bytes, count, newest = offset == 0 and bytes .. entry or entry, count + 1, ticket
      end
      total = total + cost
    end
    ${WRITE_LOG}`

/** Takes `cost` off the hit at `ticket`, unless it has left the window or `receiptGeneration` is over. */
export const REFUND = `${READ_LOG}
    if receiptGeneration ~= generation or count == 0 or ticket < oldest then return end
    local index = count - 1
    if ticket < newest then ${findFirst('time > ticket')}
      index = low
    end
    ${split('index')}
    if times[1] ~= ticket then return end

    weights[1], total = math.max(0, weights[1] - cost), frontTotal
    ${JOIN}
    if index == head then oldest = kept[1] or 0 end
    count, head, newest = index - head + #kept, 0, kept[#kept] or frontNewest
    local offset, bytes, neededUntil = 0, front .. table.concat(entries), ticket + window
    ${WRITE_LOG}`

/**
 * The emptied log stays for a window, to void older receipts and to tell other processes of the reset. It
 * also outlasts the lockout that it lifts, which they may remember.
 */
export const RESET = `
    local readable, lastGeneration, lastExpiry = pcall(function() ${READ_LOG}
      return generation, expiresAt
    end)
    if not readable then lastGeneration, lastExpiry = 0, 0 end
    local ${FIELDS} = 0, 0, 0, 0, 0, 0, 0, 0, 0, math.max(now, lastGeneration + 1)
    local offset, bytes, neededUntil = 0, '', math.max(lastExpiry, now + window + math.ceil(window / ${SLICES}))
    ${WRITE_LOG}`
