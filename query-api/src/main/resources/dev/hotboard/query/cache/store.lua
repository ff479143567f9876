-- KEYS: for each id, its copy and then its lease. After the two arguments below, each id's value; empty for none.
local token, copy_ms = ARGV[1], ARGV[2]

for i = 1, #KEYS / 2 do
  local copy, lease, value = KEYS[2 * i - 1], KEYS[2 * i], ARGV[2 + i]
  local holder = redis.call('GET', lease)
  if holder == token and value ~= '' then
    redis.call('SET', copy, value, 'PX', copy_ms)
    redis.call('DEL', lease)
  elseif holder == token or not holder then
    -- After a lease ran out, neither this value nor the copy that it was to replace is known to be current.
    redis.call('DEL', copy, lease)
  end
end
return 0
