import { AMEND, DECIDE } from './commands.js'
import { ENTRIES } from './entries.js'

/** Longer than ioredis, by default, goes on trying to resend a command. */
const GUARD_MS = 120_000

const PRELUDE = `
local call, pack, unpackBytes, format = redis.call, struct.pack, struct.unpack, string.format

-- A client resends a call whose reply was lost, so the last reply on each lane is kept to be repeated.
-- This comes first for another reason too: it fails on a replica, or with memory full, before any charge.
local last = call('SET', KEYS[1], '', 'PX', '${GUARD_MS}', 'GET')
if last and last:find(ARGV[1], 1, true) == 1 then
  call('APPEND', KEYS[1], last)
  return last
end

local time = call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local replies = {}
`

const BATCH = `
local commands, done, name, items = cjson.decode(ARGV[2]), 0
for i = 1, #commands do
  if commands[i] ~= 0 then name, items = commands[i][1], commands[i][2] end
  local ok, failure
  if name == 'charge' or name == 'peek' then
    ok, failure = pcall(decide, items, 1, done, name == 'charge', true)
  else
    ok, failure = pcall(${AMEND}, name, KEYS[done + 2], unpack(items[1]))
    replies[done + 1] = '0'
  end
  if not ok then
    local text = cjson.encode(tostring(type(failure) == 'table' and failure.err or failure))
    for key = done + 1, done + #items do replies[key] = text end
  end
  done = done + #items
end

local reply = ARGV[1] .. format('%d,', now) .. table.concat(replies, ',') .. ']'
call('APPEND', KEYS[1], reply)
return reply
`

/**
 * The one script. KEYS are a lane's key and then each command's own. ARGV are the call's id, which
 * ends in `[`, and a JSON list of commands: `[name, [an item for each key]]`, or 0 for the same again.
 * The reply goes on from the id as a JSON list: the time, and for each key a verdict or an error's text.
 */
export const SCRIPT = [PRELUDE, ENTRIES, DECIDE, BATCH].join('')
