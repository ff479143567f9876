-- KEYS: for each id, its copy and then its lease. Returns 1 for each id that the caller is to reload, else 0.
local token, lease_ms = ARGV[1], ARGV[2]

local granted = {}
for i = 1, #KEYS / 2 do
  local copy, lease = KEYS[2 * i - 1], KEYS[2 * i]
  granted[i] = 0
  -- A rebuild under way may have read MySQL before the change, so its lease is taken from it.
  if redis.call('EXISTS', copy, lease) > 0 then
    redis.call('SET', lease, token, 'PX', lease_ms)
    granted[i] = 1
  end
end
return granted
