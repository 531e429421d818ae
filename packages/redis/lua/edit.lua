-- Carries out a command that is no decision. Each is for one bucket.
return function(name, buckets, argument, before, replies, now)
  local bucket = buckets[1]
  local edits = bucket.windowMs and require('window-edits') or bucket
  local result = edits[name](bucket, KEYS[before + 1], argument, now)
  replies[before + 1] = '[' .. (result or '') .. ']'
end
