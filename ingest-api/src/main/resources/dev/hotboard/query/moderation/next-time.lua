-- Returns a time in milliseconds that is later than every one it returned for this article.
local last_time = KEYS[1]
local earliest, remembered_seconds = tonumber(ARGV[1]), ARGV[2]

local time = math.max(earliest, tonumber(redis.call('GET', last_time) or '0') + 1)
redis.call('SET', last_time, string.format('%.0f', time), 'EX', remembered_seconds)
return time
