// Made from ../lua by `pnpm lua`. Do not edit.

export const SCRIPT_SHA: string = 'afa5eadedae349ef9e6ae21046bd1dce10ed60bb'

export const SCRIPT: string = `local loaded, require = { ['edit'] = false, ['entries'] = false, ['log'] = false, ['slots'] = false, ['window'] = false, ['window-edits'] = false }
local function load(name)
if name == 'edit' then
return function(name, buckets, argument, before, replies, now)
local bucket = buckets[1]
local edits = bucket.windowMs and require('window-edits') or bucket
local result = edits[name](bucket, KEYS[before + 1], argument, now)
replies[before + 1] = '[' .. (result or '') .. ']'
end
end
if name == 'entries' then
local Log = require('log')
local function readBytes(log, from, to)
if from == to then return '' end
local size = log.timeBytes + log.width
return redis.call('GETRANGE', log.key, string.format('%d', from * size), string.format('%d', to * size - 1))
end
local function decode(log, bytes, position, index)
local format = log.width == 0 and log.timeFormat or log.timeFormat .. 'I' .. string.char(48 + log.width)
local time, before = struct.unpack(format, bytes, position)
if log.width == 0 then before = log.total - (log.count - index) end
return log.newest - (log.newest - time) % log.wrap, before
end
local function search(log, test)
local low, lowTime = log.head, log.oldest
local high, highTime, highBefore = log.count, nil, log.total
local stride = 1
while high - low > 1 do
local index = 2 * stride <= high - low and low + stride or math.floor((low + high) / 2)
local time, before = decode(log, readBytes(log, index, index + 1), 1, index)
if test(time, before) then
high, highTime, highBefore = index, time, before
else
low, lowTime, stride = index, time, stride * 2
end
end
return high, highTime, highBefore, lowTime
end
local function dropThrough(log, cutoff)
log.head, log.oldest, log.base = search(log, function(time) return time > cutoff end)
end
local function timeReaching(log, weight)
local _, _, _, time = search(log, function(_, before) return before >= log.base + weight end)
return time
end
local function weightOfNewest(log)
local index = log.count - 1
if index == log.head then return log.total - log.base end
local _, before = decode(log, readBytes(log, index, log.count), 1, index)
return log.total - before
end
local function compact(log)
if log.offset == 0 then return end
log.pending, log.offset = readBytes(log, log.head, log.offset / (log.timeBytes + log.width)) .. log.pending, 0
log.count, log.head = log.count - log.head, 0
end
local function indexAfter(log, time)
if log.count == 0 or log.newest <= time then return log.count end
if log.oldest > time then return log.head end
return (search(log, function(other) return other > time end))
end
local function takeFrom(log, index)
local hits, after, size = {}, log.total, log.timeBytes + log.width
if index == log.count then return hits end
local from = math.max(log.head, index - 1)
local bytes = readBytes(log, from, log.count)
for i = log.count - 1, index, -1 do
local time, before = decode(log, bytes, (i - from) * size + 1, i)
hits[i - index + 1], after = { time = time, weight = after - before }, before
end
if from < index then log.newest = decode(log, bytes, 1, from) end
log.count, log.total, log.offset = index, after, index * size
if index == log.head then log.count, log.head, log.offset = 0, 0, 0 end
return hits
end
local function putBack(log, hits)
local parts = #hits > 1 and {}
for i = 1, #hits do
local hit = hits[i]
local entry = hit.weight > 0 and Log.append(log, hit.time, hit.weight) or ''
if parts then parts[i] = entry else log.pending = log.pending .. entry end
end
if parts then log.pending = log.pending .. table.concat(parts) end
end
local function widen(log, needed)
local hits = takeFrom(log, log.head)
log.width, log.base, log.total = 1, 0, 0
while needed * 4 >= 256 ^ log.width and log.width < 7 do log.width = log.width + 1 end
return hits
end
return {
dropThrough = dropThrough, timeReaching = timeReaching, indexAfter = indexAfter, weightOfNewest = weightOfNewest,
compact = compact, takeFrom = takeFrom, putBack = putBack, widen = widen,
}
end
if name == 'log' then
local function read(log, key, now)
local footer = redis.call('GETRANGE', key, '-47', '-1')
local kind, width, count, head, oldest, newest, base, total, expiresAt = 0x6753, 0, 0, 0, 0, 0, 0, 0, 0
if footer ~= '' then
kind, width, count, head, oldest, newest, base, total, expiresAt = struct.unpack('<HBHHddddd', footer)
end
if not ((kind == 0x6753 or kind == 0x6d53) and width <= 7 and head <= count and newest + expiresAt < 2 ^ 53) then
error('not a window log', 0)
end
local cutoff = now - log.windowMs
if newest <= cutoff or head == count then width, count, head, base, total = 0, 0, 0, 0, 0 end
log.key = key
log.pending = ''
log.offset = count * (log.timeBytes + width)
log.width = width
log.count = count
log.head = head
log.oldest = oldest
log.newest = newest
log.base = base
log.total = total
log.expiresAt = expiresAt
if kind == 0x6753 then
log.blockedUntil = 0
log.generation = 0
else
log.blockedUntil, log.generation = struct.unpack('<dd', redis.call('GETRANGE', key, '-63', '-1'))
end
if oldest <= cutoff and count > 0 then require('entries').dropThrough(log, cutoff) end
end
local function append(log, time, weight)
local count, total, format = log.count, log.total, log.timeFormat
log.total = total + weight
if log.width > 0 then
if count > 0 and time == log.newest then return '' end
format = format .. 'I' .. string.char(48 + log.width)
end
if count == 0 then log.oldest = time end
log.count = count + 1
log.newest = time
return struct.pack(format, time % log.wrap, total)
end
local function write(log, entry, neededUntil, now)
local expiresAt, kind, lifetime = log.expiresAt, 0x6753, nil
if neededUntil > expiresAt then
expiresAt = neededUntil + math.min(1000 * math.max(1, log.count - log.head), math.ceil(log.windowMs / 2))
lifetime = string.format('%d', expiresAt - now)
end
if log.blockedUntil ~= 0 or log.generation ~= 0 then
entry, kind = entry .. struct.pack('<dd', log.blockedUntil, log.generation), 0x6d53
end
local bytes = struct.pack('<c0c0HBHHddddd', log.pending, entry,
kind, log.width, log.count, log.head, log.oldest, log.newest, log.base, log.total, expiresAt)
if log.offset == 0 then
redis.call('SET', log.key, bytes, 'PX', lifetime or string.format('%d', expiresAt - now))
else
if lifetime then redis.call('PEXPIRE', log.key, lifetime) end
redis.call('SETRANGE', log.key, string.format('%d', log.offset), bytes)
end
end
return { read = read, append = append, write = write }
end
if name == 'slots' then
local LEASE_MS, HINT_MS = 20000, 1000
local function generationOf(key)
return 0 - (redis.call('ZSCORE', key, 'reset') or 0)
end
local function lease(key, ticket, now)
redis.call('ZADD', key, string.format('%d', now + LEASE_MS), string.format('%d', ticket))
redis.call('ZREMRANGEBYSCORE', key, '0', string.format('%d', now))
redis.call('PEXPIRE', key, LEASE_MS)
end
local function judge(bucket, key, _, now)
local available = bucket.limit - redis.call('ZCOUNT', key, string.format('(%d', now), '+inf')
local refusal = bucket.limit == 0 and 'never' or available <= 0 and 'concurrency'
bucket.refusal = refusal
return refusal, available, 0, bucket.ticket, generationOf(key), refusal == 'concurrency' and HINT_MS or 0, 0
end
local function record(bucket, key, admitted, now)
if admitted and not bucket.refusal then lease(key, bucket.ticket, now) end
end
local function giveBack(_, key, receipt)
redis.call('ZREM', key, string.format('%d', receipt.ticket))
end
local function renew(_, key, receipt, now)
if receipt.generation >= generationOf(key) then
lease(key, receipt.ticket, now)
else
redis.call('PEXPIRE', key, LEASE_MS)
end
end
local function reset(_, key, _, now)
local readable, last = pcall(generationOf, key)
local found = not readable or redis.call('ZCOUNT', key, string.format('(%d', now), '+inf') > 0
redis.call('DEL', key)
redis.call('ZADD', key, -math.max(now, readable and last + 1 or 0), 'reset')
redis.call('PEXPIRE', key, LEASE_MS)
return tostring(found)
end
local function probe(bucket, key, _, now)
giveBack(bucket, key, bucket)
judge(bucket, key, false, now)
lease(key, bucket.ticket, now)
giveBack(bucket, key, bucket)
end
return function(shadow, limit, ticket)
return {
judge = judge, record = record, giveBack = giveBack, renew = renew, reset = reset, probe = probe,
shadow = shadow, limit = limit, ticket = ticket, refusal = false,
}
end
end
if name == 'window' then
local Log = require('log')
local function judge(log, key, charging, now)
Log.read(log, key, now)
local cost, available = log.cost, log.limit - (log.total - log.base)
local refusal, waitMs, blockedMs = false, 0, 0
if log.blockedUntil > now and log.limit < 2 ^ 53 then blockedMs = log.blockedUntil - now end
if log.neverFits then
refusal = 'never'
elseif blockedMs > 0 or cost > available and cost > 0 then
refusal = blockedMs > 0 and 'blocked' or 'limit'
if refusal == 'limit' and charging then blockedMs = log.blockMs end
local excess = cost == 0 and 0 or cost - available
local freeing = excess > 1 and require('entries').timeReaching(log, excess) or log.oldest
waitMs = math.max(blockedMs, excess > 0 and freeing + log.windowMs - now or 0)
end
local ticket = now + -now % log.sliceMs
if log.count == 0 then
log.oldest = ticket
elseif log.newest > ticket then
ticket = log.newest
end
log.refusal = refusal
log.ticket = ticket
return refusal, available, log.oldest + log.windowMs - now, ticket, log.generation, waitMs, blockedMs
end
local function record(log, _, admitted, now)
local cost, ticket = log.cost, log.ticket
if admitted and not log.refusal and cost > 0 then
if (log.weighs or log.width > 0) and log.total + cost >= math.min(256 ^ log.width, 2 ^ 53) then
local Entries = require('entries')
Entries.putBack(log, Entries.widen(log, log.total - log.base + cost))
elseif log.head > 16 and log.head * 2 >= log.count then
require('entries').compact(log)
end
Log.write(log, Log.append(log, ticket, cost), ticket + log.windowMs, now)
elseif log.refusal == 'limit' and log.blockMs > 0 then
log.blockedUntil = now + log.blockMs
Log.write(log, '', log.blockedUntil, now)
end
end
return function(shadow, limit, cost, windowMs, blockMs, timeBytes, sliceMs)
return {
judge = judge, record = record,
shadow = shadow, limit = limit, cost = cost, windowMs = windowMs, blockMs = blockMs, sliceMs = sliceMs,
neverFits = limit == 0 or cost > limit, weighs = cost > 1 or limit > 1000,
timeBytes = timeBytes, timeFormat = '<I' .. string.char(48 + timeBytes), wrap = 256 ^ timeBytes,
key = '', pending = '', offset = 0, blockedUntil = 0, generation = 0,
width = 0, count = 0, head = 0, oldest = 0, newest = 0, base = 0, total = 0, expiresAt = 0,
refusal = false, ticket = 0,
}
end
end
if name == 'window-edits' then
local Entries = require('entries')
local Log = require('log')
local function removeHit(log, ticket)
if ticket == log.newest and log.count > 0 and Entries.weightOfNewest(log) > log.cost then
log.total = log.total - log.cost
return true
end
local index = Entries.indexAfter(log, ticket) - 1
if index < log.head then return false end
local hits = Entries.takeFrom(log, index)
local found = hits[1].time == ticket
if found then hits[1].weight = math.max(0, hits[1].weight - log.cost) end
if hits[1].weight == 0 then Entries.compact(log) end
Entries.putBack(log, hits)
return found
end
local function giveBack(log, key, receipt, now)
Log.read(log, key, now)
if receipt.generation ~= log.generation then return end
local ticket, lockedAt = receipt.ticket, log.blockedUntil - log.blockMs
local removed = removeHit(log, ticket)
local helpedToLock = log.blockedUntil > now and ticket > lockedAt - log.windowMs and ticket < lockedAt + log.sliceMs
local lifts = helpedToLock and log.total - log.base < log.limit
if lifts then
log.blockedUntil = 0
Entries.compact(log)
end
if removed or lifts then Log.write(log, '', ticket + log.windowMs, now) end
end
local function predatesReset(log, ageMs, now)
return ageMs > 0 and now - ageMs < log.generation
end
local function isEarlier(hit, other)
return hit.time < other.time
end
local function insert(log, hits, weight, from, weighted)
local later
if weighted and log.total + weight >= math.min(256 ^ log.width, 2 ^ 53) then
later = Entries.widen(log, log.total - log.base + weight)
elseif log.count > 0 and log.newest > from then
later = Entries.takeFrom(log, Entries.indexAfter(log, from))
end
if log.head > 16 and log.head * 2 >= log.count then Entries.compact(log) end
if later then
for _, hit in ipairs(hits) do later[#later + 1] = hit end
table.sort(later, isEarlier)
end
Entries.putBack(log, later or hits)
end
local function add(log, key, addition, now)
Log.read(log, key, now)
local hits, blockedMs, sliceMs = addition.hits, addition.blockedMs, log.sliceMs
local isVoid = addition.generation and addition.generation < log.generation
local crowded = log.count - log.head + #hits > 2000
if crowded then sliceMs = math.max(1, math.floor(log.windowMs / 1000)) end
local receipts, weight, room = { '' }, 0, 2 ^ 53 - 1 - (log.total - log.base)
local weighted, from = crowded or log.limit > 1000 or log.width > 0, nil
for i = 1, #hits do
local hit = hits[i]
local ageMs, cost, ticket = hit.ageMs, hit.cost, 0
if cost > room - weight then cost = room - weight end
if not isVoid and cost > 0 and ageMs < log.windowMs and not predatesReset(log, ageMs, now) then
local time = now - ageMs
ticket = time + -time % sliceMs
weight, weighted, from = weight + cost, weighted or cost > 1, from or ticket
end
hit.time, hit.weight = ticket, ticket > 0 and cost or 0
receipts[i] = string.format(log.generation > 0 and '[%d,%d]' or '[%d]', ticket - now, log.generation)
end
if from then insert(log, hits, weight, from, weighted) end
local locks = blockedMs > 0 and log.blockedUntil <= now and not predatesReset(log, log.blockMs - blockedMs, now)
if locks then log.blockedUntil = now + blockedMs end
if locks or from then
Log.write(log, '', math.max(log.blockedUntil, log.count > 0 and log.newest + log.windowMs or 0), now)
end
return table.concat(receipts, ',')
end
local function reset(log, key, _, now)
local readable = pcall(Log.read, log, key, now)
local found = not readable or log.total > log.base or log.blockedUntil > now
if not readable then log.generation, log.expiresAt = 0, 0 end
local neededUntil = math.max(log.expiresAt, now + log.windowMs + math.ceil(log.windowMs / 1000), now + log.blockMs)
log.width, log.count, log.head, log.oldest, log.newest, log.base, log.total, log.expiresAt = 0, 0, 0, 0, 0, 0, 0, 0
log.key, log.pending, log.offset, log.blockedUntil = key, '', 0, 0
log.generation = math.max(now, log.generation + 1)
Log.write(log, '', neededUntil, now)
return tostring(found)
end
local function renew() end
local function probe(_, key)
redis.call('SET', key, '', 'PX', '1000')
redis.call('GETRANGE', key, '0', '0')
redis.call('SETRANGE', key, '0', '0')
redis.call('PEXPIRE', key, '0')
end
return { giveBack = giveBack, add = add, reset = reset, renew = renew, probe = probe }
end
end
function require(name)
if not loaded[name] then loaded[name] = load(name) end
return loaded[name]
end
local call = redis.call
local function decide(name, buckets, _, before, replies, now)
local charging, admitted = name == 'charge', true
for i = 1, #buckets do
local bucket, index = buckets[i], before + i
local refusal, available, resetMs, ticket, generation, waitMs, blockedMs =
bucket:judge(KEYS[index], charging, now)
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
return reply`

export const CONTROLS_SCRIPT_SHA: string = '673b1957c6d478cf0da645823fae849f6d1b291b'

export const CONTROLS_SCRIPT: string = `local call, format = redis.call, string.format
local entries, expiries, changes = KEYS[1], KEYS[2], KEYS[3]
local MOST_CONTROLS = 10000
local SHORT_LIST, MOST_CHANGES, CHANGES_KEPT_MS = 100, 1000, 60000
local version = call('HGET', entries, 'version') or ''
local arguments = cjson.decode(ARGV[2])
if ARGV[1] == 'poll' and arguments[1] == version then return '#' end
local time = call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local origin = call('ZSCORE', expiries, 'origin')
local function begin(write)
write('ZADD', expiries, format('%d', time[1] * 1000000 + time[2]), 'origin')
origin = call('ZSCORE', expiries, 'origin')
end
local function remove(id)
call('HDEL', entries, id)
call('ZREM', expiries, id)
end
local function reply(fields, lines)
return format('#{"now":%d,"origin":"%s",%s}\\n', now, origin or '', fields) .. table.concat(lines or {}, '\\n')
end
local function changesSince(known)
local lines = {}
while known ~= version do
local step = #lines < MOST_CHANGES and call('HGET', changes, known)
if not step then return nil end
known, lines[#lines + 1] = step:match('^(%S+) (.*)')
end
return lines
end
local function read(known)
local fields = format('"version":"%s"', version)
if version == known then return reply(fields) end
local changed = changesSince(known)
if changed then return reply(fields .. ',"has":"changes"', changed) end
local all, lines = call('HGETALL', entries), {}
for i = 1, #all, 2 do
if all[i] ~= 'version' then lines[#lines + 1] = all[i + 1] end
end
return reply(fields .. ',"has":"entries"', lines)
end
local function result(after, found, kept)
return reply(format('"before":"%s","after":"%s","found":%s', version, after, tostring(found)), { kept })
end
local function record(after, line)
if call('HLEN', changes) >= MOST_CHANGES then call('DEL', changes) end
call('HSET', changes, version, after .. ' ' .. line)
call('PEXPIRE', changes, CHANGES_KEPT_MS)
end
local function change(after, id, text, forMs, keepsLonger)
local standing, size = call('HGET', entries, id), call('HLEN', entries)
local found = standing ~= false
if found and keepsLonger and forMs ~= '' and (tonumber(standing:match('^%[(%d+)')) or math.huge) > now + forMs then
return result(version, true, standing)
end
if not found and text == '' then return result(version, false) end
if not found and size > MOST_CONTROLS then return result(version, '"full"') end
local line
if text == '' then
line = standing:gsub('^%[%w+', '[0')
remove(id)
else
local expiresAt = forMs ~= '' and format('%d', now + forMs)
line = format('[%s,', expiresAt or 'null') .. text .. ']'
call('HSET', entries, id, line)
call('ZADD', expiries, expiresAt or '+inf', id)
end
call('HSET', entries, 'version', after)
if version == '' then begin(call) end
if size > SHORT_LIST and after ~= version then record(after, line) end
return result(after, found)
end
if version == '' and origin and call('ZCOUNT', expiries, '-inf', '+inf') == 1 then
version = 'emptied'
redis.pcall('HSET', entries, 'version', version)
elseif version ~= '' and not origin then
begin(redis.pcall)
end
for _, id in ipairs(call('ZRANGEBYSCORE', expiries, '-inf', format('%d', now))) do remove(id) end
return (ARGV[1] == 'change' and change or read)(unpack(arguments))`

export const ACTIVITY_SCRIPT_SHA: string = 'c2af84892459516175d7f4e6dbb01290e92a0009'

export const ACTIVITY_SCRIPT: string = `local call = redis.call
local function write(mostWriters)
local reply = 'all'
for i, step in ipairs(KEYS) do
local writer, revision, text, forMs = unpack(ARGV, 4 * i - 1, 4 * i + 2)
local earlier = call('HGET', step, writer)
if not earlier and call('HLEN', step) >= mostWriters then
reply = 'full'
elseif not earlier or (tonumber(earlier:match('^%d+')) or 0) < tonumber(revision) then
call('HSET', step, writer, revision .. ' ' .. text)
call('PEXPIRE', step, forMs)
end
end
return reply
end
local function read(answerLength)
local lines, length = {}, 0
for i, step in ipairs(KEYS) do
lines[i] = table.concat(call('HVALS', step), '\\t')
length = length + #lines[i]
if length >= answerLength then break end
end
return table.concat(lines, '\\n')
end
return '#' .. (ARGV[1] == 'read' and read or write)(tonumber(ARGV[2]))`
