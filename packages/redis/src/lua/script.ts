import { LOG } from './log.js'
import { SLOTS } from './slots.js'
import { WINDOW } from './window.js'

/** Longer than ioredis, by default, goes on trying to resend a command. */
const GUARD_MS = 120_000

const PRELUDE = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local FITS, LIMIT, BLOCKED, NEVER, CONCURRENCY = 0, 1, 2, 3, 4
local SLICES = 1000

local function sliceOf(window)
  return math.max(1, math.floor(window / SLICES))
end

-- Not cjson or tostring, which keep only 14 digits.
local function verdict(available, reset, ticket, generation, refusal, wait, blocked)
  if generation == 0 and refusal == FITS then return string.format('[%d,%d,%d]', available, reset, ticket) end
  return string.format('[%d,%d,%d,%d,%d,%d,%d]', available, reset, ticket, generation, refusal, wait, blocked)
end
`

const COMMANDS = `
local commands = {}

-- Every bucket is read before any is written, because an error would undo no write.
local function decide(first, buckets, charging)
  local states, refusals, tickets, verdicts, admitted = {}, {}, {}, {}, charging
  for i, bucket in ipairs(buckets) do
    local kind, shadow = bucket[1] > 0 and window or slots, bucket[5]
    states[i], refusals[i], tickets[i], verdicts[i] = kind.judge(KEYS[first + i - 1], bucket, charging)
    if refusals[i] ~= FITS and not shadow then admitted = false end
  end
  for i, bucket in ipairs(buckets) do
    if admitted and refusals[i] == FITS then
      (bucket[1] > 0 and window or slots).charge(states[i], bucket, tickets[i])
    elseif charging and refusals[i] == LIMIT and bucket[4] > 0 then
      window.block(states[i], bucket)
    end
  end
  return table.concat(verdicts, ',')
end

function commands.charge(first, buckets) return decide(first, buckets, true) end
function commands.peek(first, buckets) return decide(first, buckets, false) end
function commands.renew(first, items) slots.charge(KEYS[first], nil, items[1][3]) end

function commands.giveBack(first, items)
  local length, cost, ticket, generation = unpack(items[1])
  if length > 0 then window.giveBack(KEYS[first], length, cost, ticket, generation)
  else redis.call('ZREM', KEYS[first], ticket) end
end

function commands.reset(first, items)
  local length = items[1][1]
  if length > 0 then window.reset(KEYS[first], length) else redis.call('DEL', KEYS[first]) end
end
`

const BATCH = `
local function runBatch()
  local replies, first, command = {}, 2
  for i, entry in ipairs(cjson.decode(ARGV[2])) do
    if entry ~= 0 then command = entry end
    local ok, result = pcall(commands[command[1]], first, command[2])
    if ok then replies[i] = '[' .. (result or '') .. ']'
    else replies[i] = cjson.encode(tostring(type(result) == 'table' and result.err or result)) end
    first = first + #command[2]
  end
  return '[' .. table.concat(replies, ',') .. ']'
end

-- A client resends a call whose reply was lost, so the last reply on each lane is kept to be repeated.
-- This comes first for another reason too: it fails on a replica, or with memory full, before any charge.
local call = ARGV[1]
local last = redis.call('SET', KEYS[1], call, 'PX', ${GUARD_MS}, 'GET')
local reply = last and last:sub(1, #call + 1) == call .. '[' and last:sub(#call + 1) or runBatch()
redis.call('APPEND', KEYS[1], reply)
return call .. reply
`

/**
 * The one script. KEYS are a lane's key and then each command's own. ARGV are the call's id and a
 * JSON list of commands, `[name, [an item for each key]]`, or 0 for the same again. It returns the
 * id and a JSON list: for each command its verdicts, or the text of its error.
 */
export const SCRIPT = [PRELUDE, LOG, WINDOW, SLOTS, COMMANDS, BATCH].join('')
