import { FITS, LIMIT } from '../protocol.js'
import { FIELDS } from './log.js'
import { JUDGE_SLOTS, LEASE, RENEW, RESET_SLOTS } from './slots.js'
import { JUDGE_WINDOW, RECORD_IN_WINDOW, REFUND, RESET } from './window.js'

/** The all-or-nothing decision. A window of 0 stands for a concurrency rule. */
export const DECIDE = `
-- Judges a bucket, then the rest, and writes on the way back: an error would undo no earlier write.
local function decide(buckets, position, keysBefore, charging, fitsSoFar)
  local key, bucket = KEYS[1 + keysBefore + position], buckets[position]
  local window, limit, cost, block, shadow, timeBytes, slice =
    bucket[1], bucket[2], bucket[3], bucket[4], bucket[5], bucket[6], bucket[7]
  local ${FIELDS}
  local refusal, reset, wait, blocked, available, ticket, present = ${FITS}, 0, 0, 0
  if window > 0 then ${JUDGE_WINDOW}
  else ${JUDGE_SLOTS}
  end

  -- Not cjson or tostring, which keep only 14 digits.
  local brief = reset * (limit + 1) + available
  replies[keysBefore + position] =
    refusal == ${FITS} and generation == 0 and ticket == present and available >= 0 and brief < 2 ^ 53
    and format('%d', brief)
    or format('[%d,%d,%d,%d,%d,%d,%d]', available, reset, ticket, generation, refusal, wait, blocked)

  local admitted = fitsSoFar and (refusal == ${FITS} or shadow)
  if position < #buckets then admitted = decide(buckets, position + 1, keysBefore, charging, admitted) end

  local charged = admitted and charging and refusal == ${FITS} and cost > 0
  if window == 0 and charged then ${LEASE}
  elseif charged or refusal == ${LIMIT} and blocked > 0 then ${RECORD_IN_WINDOW}
  end
  return admitted
end
`

/** A function for the commands that change one bucket. */
export const AMEND = `function(name, key, window, timeBytes, cost, ticket, receiptGeneration)
  if name == 'renew' then ${RENEW}
  elseif window == 0 and name == 'reset' then ${RESET_SLOTS}
  elseif window == 0 then call('ZREM', key, ticket)
  elseif name == 'reset' then ${RESET}
  else ${REFUND}
  end
end`
