local members = KEYS[1]
local instance = ARGV[1]
local expiry_ms = tonumber(ARGV[2])

-- Redis's clock, so that the instances' clocks need not agree.
local time = redis.call('TIME')
local now_ms = time[1] * 1000 + math.floor(time[2] / 1000)

redis.call('ZADD', members, now_ms, instance)
redis.call('ZREMRANGEBYSCORE', members, '-inf', now_ms - expiry_ms)
redis.call('PEXPIRE', members, expiry_ms)
return redis.call('ZRANGE', members, 0, -1)
