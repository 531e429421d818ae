import { FITS, LIMIT } from '../protocol.js'
import { TIME_LAYOUT } from './entries.js'
import { JUDGE_SLOTS, LEASE, RENEW, RESET_SLOTS } from './slots.js'
import { JUDGE_WINDOW, PRESENT, RECORD_IN_WINDOW, REFUND, RESET } from './window.js'

/** In each function, since every local that a function captures costs each call of the script an allocation. */
const LIBRARY =
  'local call, pack, unpackBytes, format = redis.call, struct.pack, struct.unpack, string.format'

/** Notes the verdict, and has the request's other buckets judged. */
const ANSWER = `
      -- Not cjson or tostring, which keep only 14 digits.
      local brief = reset * (limit + 1) + available
      if refusal == ${FITS} and generation == 0 and ticket == present and available >= 0 and brief < 2 ^ 53
      then replies[index] = format('%d', brief)
      else replies[index] = format('[%d,%d,%d,%d,%d,%d,%d]', available, reset, ticket, generation, refusal, wait, blocked) end

      admitted = admissible and (refusal == ${FITS} or shadow)
      if following then admitted = decide(following, index + 1, index + 1, 1, charging, admitted) end`

const CHARGED = `admitted and spends and refusal == ${FITS}`

/** The all-or-nothing decision. A window of 0 stands for a concurrency rule. */
export const DECIDE = `
-- Decides like requests, whose first keys are step apart. For each it judges a bucket, then those that
-- follow, and writes on the way back: an error would undo no earlier write.
local function decide(bucket, first, last, step, charging, admissible)
  ${LIBRARY}
  local window, limit, cost, block, shadow, timeBytes, slice, following = unpack(bucket, 1, 8)
  ${TIME_LAYOUT}
  local present, spends, admitted = ${PRESENT}, charging and cost > 0
  for index = first, last, step do
    reached = index
    local key, refusal, wait, blocked = KEYS[index], ${FITS}, 0, 0
    if window > 0 then ${JUDGE_WINDOW}
      ${ANSWER}
      local charged = ${CHARGED}
      if charged or refusal == ${LIMIT} and blocked > 0 then ${RECORD_IN_WINDOW}
      end
    else ${JUDGE_SLOTS}
      ${ANSWER}
      if ${CHARGED} then ${LEASE}
      end
    end
  end
  return admitted
end
`

/** A function for the commands that change one bucket. */
export const AMEND = `function(name, key, window, timeBytes, cost, ticket, receiptGeneration)
  ${LIBRARY}
  ${TIME_LAYOUT}
  if name == 'renew' then ${RENEW}
  elseif window == 0 and name == 'reset' then ${RESET_SLOTS}
  elseif window == 0 then call('ZREM', key, format('%d', ticket))
  elseif name == 'reset' then ${RESET}
  else ${REFUND}
  end
end`
