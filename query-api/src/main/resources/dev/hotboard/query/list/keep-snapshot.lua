-- Returns 1 once the snapshot and its rules are sure to stay for `least` more milliseconds, or 0 if there is no room.
local snapshot, rules = KEYS[1], KEYS[2]
local usage = KEYS[3] -- hash: the bytes written in this minute, in total and for each client and list
local snapshotValue, rulesValue = ARGV[1], ARGV[2]
local least, lifetime = tonumber(ARGV[3]), ARGV[4]
local client, list = ARGV[5], ARGV[6]
local budget = tonumber(ARGV[7]) -- bytes a minute

local KEY_OVERHEAD = 256
local LIGHT_SHARE = 1 / 64

if redis.call('PTTL', snapshot) < least then
  local size = #snapshotValue + KEY_OVERHEAD
  local used = redis.call('HMGET', usage, 'total', client, list)

  -- Half of the budget is open to all. A client and a list that have used little each open a further quarter.
  local allowed = budget / 2
  for i = 2, 3 do
    if tonumber(used[i] or '0') < budget * LIGHT_SHARE then
      allowed = allowed + budget / 4
    end
  end
  if tonumber(used[1] or '0') + size > allowed then
    return 0
  end

  -- A renewal is charged like a first write, so all that is alive has been charged within one lifetime.
  redis.call('SET', snapshot, snapshotValue, 'PX', lifetime)
  for _, field in ipairs({'total', client, list}) do
    redis.call('HINCRBY', usage, field, size)
  end
  if not used[1] then
    redis.call('PEXPIRE', usage, 60000)
  end
end

if redis.call('PEXPIRE', rules, lifetime) == 0 then
  redis.call('SET', rules, rulesValue, 'PX', lifetime)
end
return 1
