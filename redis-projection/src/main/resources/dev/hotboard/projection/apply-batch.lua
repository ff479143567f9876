-- Applies a stretch of one partition and returns 1, or returns 0 if Redis does not stand at the stretch's start.
-- Returns 2 if it applied the stretch but may not publish on the channel.
local progress = KEYS[1] -- hash: installation, offset:N, filled:N, filled
local installation = ARGV[1]
local partitions = tonumber(ARGV[2])
local topSize = tonumber(ARGV[3])
local channel = ARGV[4]
local partition = ARGV[5]
local from, to = ARGV[6], ARGV[7] -- offsets, compared as text
local fills = ARGV[8] == 'true'
local firstWrite = 9 -- then fours: kind, key, value ('' removes), milliseconds to live ('' for ever)

local staleSets = progress .. ':stale-sets'
local scratch = progress .. ':scratch'

local function rowsOf(sortedSet)
  return 'hotboard:rows:' .. sortedSet
end

-- Returns whether the partition's field changed.
local function setField(key, value, ttl)
  if value == '' then
    return redis.call('HDEL', key, partition) == 1
  end
  local changed = redis.call('HGET', key, partition) ~= value
  if changed then
    redis.call('HSET', key, partition, value)
  end
  if ttl ~= '' then
    redis.call('PEXPIRE', key, ttl)
  end
  return changed
end

-- A row is 32 digits that sort it, the article id, a tab and the score. Lua would compare rows by the server's locale,
-- so a sorted set orders them.
local function rebuild(sortedSet)
  for _, rows in ipairs(redis.call('HVALS', rowsOf(sortedSet))) do
    for row in string.gmatch(rows, '[^\n]+') do
      redis.call('ZADD', scratch, 0, row)
    end
  end
  local best = redis.call('ZRANGE', scratch, 0, topSize - 1)
  redis.call('DEL', scratch, sortedSet)
  for _, row in ipairs(best) do
    local id, score = string.match(row, '([^\t]+)\t(.+)', 33)
    redis.call('ZADD', sortedSet, score, id)
  end
  redis.call('PEXPIRE', sortedSet, redis.call('PTTL', rowsOf(sortedSet)))
end

local function everyPartitionIsFilled()
  for other = 0, partitions - 1 do
    if redis.call('HEXISTS', progress, 'filled:' .. other) == 0 then
      return false
    end
  end
  return true
end

local stored = redis.call('HMGET', progress, 'installation', 'offset:' .. partition, 'filled')
if (stored[1] or installation) ~= installation or (stored[2] or '0') ~= from then
  return 0
end

local changed = {}
for i = firstWrite, #ARGV, 4 do
  local kind, key, value, ttl = ARGV[i], ARGV[i + 1], ARGV[i + 2], ARGV[i + 3]
  if kind == 'tally' then
    redis.call('SET', key, value)
  elseif kind == 'rows' then
    setField(rowsOf(key), value, ttl)
    redis.call('SADD', staleSets, key)
  elseif setField(key, value, ttl) then
    changed[#changed + 1] = key
  end
end
redis.call('HSET', progress, 'installation', installation, 'offset:' .. partition, to)

local filled = stored[3]
local becameFilled = false
if fills and not filled then
  redis.call('HSET', progress, 'filled:' .. partition, 1)
  becameFilled = everyPartitionIsFilled()
end
if becameFilled then
  redis.call('HSET', progress, 'filled', 1)
end

-- A refill passes through old lists, which other programs must not see.
if filled or becameFilled then
  for _, sortedSet in ipairs(redis.call('SMEMBERS', staleSets)) do
    rebuild(sortedSet)
  end
  redis.call('DEL', staleSets)
end

if becameFilled or (filled and #changed > 0) then
  -- An error comes back as a table.
  if type(redis.pcall('PUBLISH', channel, becameFilled and '' or table.concat(changed, '\n'))) == 'table' then
    return 2
  end
end
return 1
