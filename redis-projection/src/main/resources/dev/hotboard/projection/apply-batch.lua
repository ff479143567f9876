-- Applies a stretch of one partition and returns 1, or returns 0 if Redis does not stand at the stretch's start.
-- Returns 2 if it applied the stretch but may not publish on the channel, and 3 if no list has changed.
--
-- An early batch has no stretch. It is shown at once, and the committed values of its keys wait aside until the committed
-- position has reached its own. So no key steps back, and no list stays that a ranker computed and never committed.
-- A partition's status waits aside too, for every early batch before it. So rules that a dead ranker's successor has counted are
-- not served before their lists have all that the dead one showed under the former rules.
local progress = KEYS[1] -- hash: installation, partitions, offset:N, filled:N, filled, status:N, served
local installation = ARGV[1]
local partitions = tonumber(ARGV[2])
local channel = ARGV[3]
local partition = ARGV[4]
local from, to = ARGV[5], ARGV[6] -- offsets, compared as text; in an early batch, '' and the input offset that it builds on
local fills = ARGV[7] == 'true'
local base, reached = ARGV[8], tonumber(ARGV[9]) -- the InputPosition; '' if the batch has none
local firstWrite = 11 -- then fours: kind, key, value ('' removes), milliseconds to live ('' for ever)
local lastWrite = #ARGV - tonumber(ARGV[10]) -- then pairs: the key and the value of a 'value' that lasts for ever
local mostUnpacked = 4000 -- an even number that Lua's stack can hold

local isEarly = from == ''
local position = progress .. ':position:' .. partition -- hash: base and offset as committed, and early, the furthest shown
local ahead = progress .. ':ahead:' .. partition -- sorted set: 'kind key' by the offset of its early value
local aside = progress .. ':aside:' .. partition -- hash: 'kind key' to 'ttl value' as committed
local scratch = progress .. ':scratch'
local entered = 'hotboard:directory:entered-daily'

-- The first release, generation 0, had no version in its keys.
local function rowsOf(generation, sortedSet)
  return 'hotboard:rows:' .. (generation == 0 and '' or generation .. ':') .. sortedSet
end

-- The sorted sets that must be built anew once the generation is served.
local function staleSetsOf(generation)
  return progress .. ':stale-sets:' .. generation
end

-- Returns whether the partition's field changed.
local function setField(key, value, ttl)
  if value == '' then
    return redis.call('HDEL', key, partition) == 1
  end
  local changed = redis.call('HGET', key, partition) ~= value
  if changed and redis.call('HSET', key, partition, value) == 1 and ttl ~= '' then
    redis.call('PEXPIRE', key, ttl)
  end
  return changed
end

-- Runs a command on the pairs in a stretch of a table.
local function callOnPairs(command, values, first, last)
  for from = first, last, mostUnpacked do
    command(unpack(values, from, math.min(from + mostUnpacked - 1, last)))
  end
end

local function addAll(sortedSet, scoresAndMembers)
  callOnPairs(function(...) redis.call('ZADD', sortedSet, ...) end, scoresAndMembers, 1, #scoresAndMembers)
end

-- PublicRows describes the rows. Lua would compare them by the server's locale, so a sorted set orders them.
local function rebuild(generation, sortedSet)
  local size, groupMax, all = 0, 0, {}
  for _, part in ipairs(redis.call('HVALS', rowsOf(generation, sortedSet))) do
    local ownSize, ownMax, rows = string.match(part, '(%d+) (%d+)\n(.*)')
    size, groupMax = tonumber(ownSize), tonumber(ownMax)
    for row in string.gmatch(rows, '[^\n]+') do
      all[#all + 1] = '0'
      all[#all + 1] = row
    end
  end
  addAll(scratch, all)
  local ordered = redis.call('ZRANGE', scratch, 0, -1)
  redis.call('DEL', scratch, sortedSet)
  local listed, taken = {}, {}
  for _, row in ipairs(ordered) do
    if #listed == 2 * size then
      break
    end
    local id, score, group = string.match(row, '([^\t]+)\t([^\t]+)\t(.*)', 49)
    taken[group] = (taken[group] or 0) + 1
    if group == '' or taken[group] <= groupMax then
      listed[#listed + 1] = score
      listed[#listed + 1] = id
    end
  end
  addAll(sortedSet, listed)
  redis.call('PEXPIRE', sortedSet, redis.call('PTTL', rowsOf(generation, sortedSet)))
end

local function everyPartitionIsFilled()
  for other = 0, partitions - 1 do
    if redis.call('HEXISTS', progress, 'filled:' .. other) == 0 then
      return false
    end
  end
  return true
end

local stored = redis.call('HMGET', progress, 'installation', 'offset:' .. partition, 'filled', 'served')
if (stored[1] or installation) ~= installation or not (isEarly or (stored[2] or '0') == from) then
  return 0
end
local known = redis.call('HMGET', position, 'base', 'offset', 'early')
local committedOffset, earlyOffset = tonumber(known[2] or '0'), tonumber(known[3] or '0')
if isEarly then
  local hasGap = math.max(committedOffset, earlyOffset) < tonumber(to)
  if reached <= committedOffset then
    return 3
  elseif not stored[3] or known[1] ~= base or reached <= earlyOffset or hasGap then
    return 0
  end
  redis.call('HSET', position, 'early', ARGV[9])
elseif reached then
  -- A replay counts in other batches, so a dead ranker's keys fit together only among themselves, and must go together.
  if known[1] ~= base and reached < earlyOffset then
    for _, name in ipairs(redis.call('ZRANGE', ahead, 0, -1)) do
      redis.call('ZADD', ahead, known[3], name)
    end
  end
  redis.call('HSET', position, 'base', base, 'offset', ARGV[9])
elseif base ~= '' then
  redis.call('HDEL', position, 'base')
end

local servedBefore = tonumber(stored[4] or '0')
local served = servedBefore
for i = firstWrite, lastWrite, 4 do
  if ARGV[i] == 'served' then
    served = math.max(served, tonumber(ARGV[i + 2]))
  end
end
for generation = servedBefore, served - 1 do
  redis.call('DEL', staleSetsOf(generation))
end

local changed = {}
local today = {}

local function write(kind, key, value, ttl)
  if kind == 'value' and value == '' then
    redis.call('DEL', key)
  elseif kind == 'value' and ttl == '' then
    redis.call('SET', key, value)
  elseif kind == 'value' then
    redis.call('SET', key, value, 'PX', ttl)
  elseif kind == 'entry' then -- a name, and unless the entry goes, a tab and a text
    local name = string.match(value, '^[^\t]*')
    redis.call('ZREMRANGEBYLEX', key, '[' .. name .. '\t', '(' .. name .. '\n')
    if name ~= value then
      redis.call('ZADD', key, 0, value)
    end
  elseif kind == 'status' then
    redis.call('HSET', progress, 'status:' .. partition, value)
  elseif kind == 'today' then
    today = {sortedSet = key, now = value, keptFrom = string.format('%.0f', value - ttl)}
  elseif kind == 'rows' then
    local generation, sortedSet = string.match(key, '(%d+):(.+)')
    setField(rowsOf(tonumber(generation), sortedSet), value, ttl)
    redis.call('SADD', staleSetsOf(math.max(served, tonumber(generation))), sortedSet)
  elseif kind == 'part' and setField(key, value, ttl) then
    changed[#changed + 1] = key
  end
end

local function shown(kind, key)
  if kind == 'value' then
    return ' ' .. (redis.call('GET', key) or '')
  elseif kind == 'rows' then
    local generation, sortedSet = string.match(key, '(%d+):(.+)')
    key = rowsOf(tonumber(generation), sortedSet)
  end
  local ttl = redis.call('PTTL', key)
  return (ttl < 0 and '' or string.format('%.0f', ttl)) .. ' ' .. (redis.call('HGET', key, partition) or '')
end

local anyAhead = redis.call('EXISTS', aside) == 1

local function apply(kind, key, value, ttl)
  if isEarly and kind ~= 'today' and redis.call('ZADD', ahead, ARGV[9], kind .. ' ' .. key) == 1 then
    redis.call('HSET', aside, kind .. ' ' .. key, shown(kind, key))
  end
  if anyAhead and kind == 'status' then
    -- Traffic cannot keep it waiting: a status renews the base, and the early writes on the old base end at its commit.
    redis.call('ZADD', ahead, known[3], kind .. ' ' .. key)
  end
  if anyAhead and not isEarly and (kind == 'status' or redis.call('HEXISTS', aside, kind .. ' ' .. key) == 1) then
    redis.call('HSET', aside, kind .. ' ' .. key, ttl .. ' ' .. value)
  else
    write(kind, key, value, ttl)
  end
end

for i = firstWrite, lastWrite, 4 do
  apply(ARGV[i], ARGV[i + 1], ARGV[i + 2], ARGV[i + 3])
end
if isEarly or anyAhead then
  for i = lastWrite + 1, #ARGV, 2 do
    apply('value', ARGV[i], ARGV[i + 1], '')
  end
else
  callOnPairs(function(...) redis.call('MSET', ...) end, ARGV, lastWrite + 1, #ARGV)
end
if anyAhead and reached and not isEarly then
  for _, name in ipairs(redis.call('ZRANGE', ahead, '-inf', ARGV[9], 'BYSCORE')) do
    local kind, key = string.match(name, '(%a+) (.*)')
    local committed = redis.call('HGET', aside, name)
    local gap = string.find(committed, ' ', 1, true)
    write(kind, key, string.sub(committed, gap + 1), string.sub(committed, 1, gap - 1))
    redis.call('HDEL', aside, name)
  end
  redis.call('ZREMRANGEBYSCORE', ahead, '-inf', ARGV[9])
end
if not isEarly then
  redis.call('HSET', progress,
    'installation', installation, 'partitions', partitions, 'served', served, 'offset:' .. partition, to)
end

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
if (filled or becameFilled) and served > 0 then
  for _, sortedSet in ipairs(redis.call('SMEMBERS', staleSetsOf(served))) do
    rebuild(served, sortedSet)
    if sortedSet == today.sortedSet then
      for _, id in ipairs(redis.call('ZRANGE', sortedSet, 0, -1)) do
        redis.call('ZADD', entered, 'NX', today.now, id)
      end
      redis.call('ZREMRANGEBYSCORE', entered, '-inf', today.keptFrom)
    end
  end
  redis.call('DEL', staleSetsOf(served))
end

local allChanged = becameFilled or (filled and served > servedBefore)
if allChanged or (filled and #changed > 0) then
  -- An error comes back as a table.
  if type(redis.pcall('PUBLISH', channel, allChanged and '' or table.concat(changed, '\n'))) == 'table' then
    return 2
  end
end
return #changed > 0 and 1 or 3
