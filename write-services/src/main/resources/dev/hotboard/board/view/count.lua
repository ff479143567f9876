-- Counts a view unless the viewer was counted lately. Answers {the article's views, 1 if this one counted}.
local counter, viewer, unsaved = KEYS[1], KEYS[2], KEYS[3]
local article, saved, now, viewer_ttl, unsaved_ttl = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]

-- A counter that is missing or was rolled back goes on from MySQL's count.
local views = math.max(tonumber(redis.call('HGET', counter, 'views')) or 0, tonumber(saved))
if not redis.call('SET', viewer, '', 'NX', 'PX', viewer_ttl) then
  return {views, 0}
end
redis.call('HSET', counter, 'views', views + 1, 'at', now)
redis.call('PEXPIRE', counter, unsaved_ttl)
redis.call('ZADD', unsaved, 'NX', now, article)
redis.call('PEXPIRE', unsaved, unsaved_ttl)
return {views + 1, 1}
