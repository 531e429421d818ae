-- Carries out a command that is no decision. Each is for one bucket.
return function(name, buckets, argument, before, replies, now)
  local bucket = buckets[1]
  local result = require(bucket.windowMs and 'window-edits' or 'slots')[name](bucket, KEYS[before + 1], argument, now)
  replies[before + 1] = '[' .. (result or '') .. ']'
end
