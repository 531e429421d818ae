import { AMEND, DECIDE } from './commands.js'

/** Longer than ioredis, by default, goes on trying to resend a command. */
const GUARD_MS = 120_000

const PRELUDE = `
local call = redis.call

-- A client resends a call whose reply was lost, so the last reply on each lane is kept to be repeated.
-- This comes first for another reason too: it fails on a replica, or with memory full, before any charge.
local last = call('SET', KEYS[1], '', 'PX', '${GUARD_MS}', 'GET')
if last and last:find(ARGV[1], 1, true) == 1 then
  call('APPEND', KEYS[1], last)
  return last
end

local time = call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
-- A reply for each key, and the index of the last key that a command has come to.
local replies, reached = { '', '' }, 1
`

const BATCH = `
local commands, first = cjson.decode(ARGV[2]), 2
for i = 1, #commands, 4 do
  local name, size, item, times = unpack(commands, i, i + 3)
  local last = first + size * times - 1
  while first <= last do
    local ok, failure
    reached = first
    if name == 'charge' or name == 'peek' then
      ok, failure = pcall(decide, item, first, last, size, name == 'charge', true)
    else
      replies[first] = '0'
      ok, failure = pcall(${AMEND}, name, KEYS[first], unpack(item))
    end
    -- An error fails only the command that was reached.
    first = reached - (reached - first) % size + size
    if not ok then
      local text = cjson.encode(tostring(type(failure) == 'table' and failure.err or failure))
      for index = first - size, first - 1 do replies[index] = text end
    end
  end
end

local reply = string.format('%s%d%s]', ARGV[1], now, table.concat(replies, ','))
call('APPEND', KEYS[1], reply)
return reply
`

/**
 * The one script. KEYS are a lane's key and then each command's own. ARGV are the call's id, which ends
 * in `[`, and a JSON list with four values for each run of like commands: its name, how many keys it takes,
 * its arguments, and how many times it comes. The reply goes on from the id as a JSON list: the time, and
 * for each key a verdict or an error's text.
 */
export const SCRIPT = [PRELUDE, DECIDE, BATCH].join('')
