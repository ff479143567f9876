-- Takes articles off the unsaved set, except those viewed again since they were read.
-- KEYS: the unsaved set, then each article's counter. ARGV: a saved counter's TTL, then each article's id and saved views.
local unsaved, saved_ttl = KEYS[1], ARGV[1]

for i = 2, #KEYS do
  local counter, article, saved = KEYS[i], ARGV[2 * i - 2], ARGV[2 * i - 1]
  local views, at = unpack(redis.call('HMGET', counter, 'views', 'at'))
  if views and tonumber(views) > tonumber(saved) then
    -- To the back, so that busy articles do not keep the others waiting.
    redis.call('ZADD', unsaved, 'XX', at, article)
  else
    redis.call('ZREM', unsaved, article)
    redis.call('PEXPIRE', counter, saved_ttl)
  end
end
return 0
