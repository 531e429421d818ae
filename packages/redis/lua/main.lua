-- The script's entry: carries out one call's commands. README.md describes the call and its reply.
local call = redis.call

-- All or nothing. Every bucket is judged before any is written, because an error would undo no write.
-- The buckets' keys, and their replies, come after the index `before`.
local function decide(name, buckets, _, before, replies, now)
  local charging, admitted = name == 'charge', true
  for i = 1, #buckets do
    local bucket, index = buckets[i], before + i
    local refusal, available, resetMs, ticket, generation, waitMs, blockedMs =
      bucket:judge(KEYS[index], charging, now)
    -- Not cjson, which keeps only 14 digits. `now` is subtracted from the ticket, and final zeros are left off.
    if refusal or generation > 0 or ticket ~= now then
      replies[index] = string.format((refusal or generation > 0) and '[%d,%d,%d,%d,"%s",%d,%d]' or '[%d,%d,%d]',
        available, resetMs, ticket - now, generation, refusal or '', waitMs, blockedMs)
      if refusal and not bucket.shadow then admitted = false end
    else
      replies[index] = string.format('[%d,%d]', available, resetMs)
    end
  end
  if not charging then return end
  for i = 1, #buckets do buckets[i]:record(KEYS[before + i], admitted, now) end
end

-- The resend guard: a client sends a call again if its reply was lost, so the last reply is kept to be repeated.
-- It lasts longer than ioredis, by default, goes on resending. This first write also fails on a replica, or with
-- memory full, before anything is charged.
local reply = call('SET', KEYS[1], '', 'PX', '120000', 'GET')
if not reply or reply:find(ARGV[1], 1, true) ~= 1 then
  local time = call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local replies, before = { '', '' }, 1
  local commands = cjson.decode(ARGV[2])
  for c = 1, #commands, 4 do
    local times, name, buckets, argument = unpack(commands, c, c + 3)
    local carryOut = (name == 'charge' or name == 'peek') and decide or require('edit')
    for i = 1, #buckets do buckets[i] = require(buckets[i][1])(unpack(buckets[i], 2)) end
    for _ = 1, times do
      -- An error fails only its own command.
      local ok, failure = pcall(carryOut, name, buckets, argument, before, replies, now)
      if not ok then
        local text = cjson.encode(tostring(type(failure) == 'table' and failure.err or failure))
        for i = 1, #buckets do replies[before + i] = text end
      end
      before = before + #buckets
    end
  end
  reply = string.format('%s%d%s]', ARGV[1], now, table.concat(replies, ','))
end
call('APPEND', KEYS[1], reply)
return reply
