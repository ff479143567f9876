local seen, counts, daily = KEYS[1], KEYS[2], KEYS[3]
local article, kind, times = ARGV[1], ARGV[2], ARGV[3]

if not redis.call('SET', seen, '', 'NX', 'EX', 14 * 86400) then
  return
end

if kind == 'ARTICLE_VIEWED' then
  redis.call('HINCRBY', counts, 'views', times)
elseif kind == 'ARTICLE_LIKED' or kind == 'ARTICLE_UNLIKED' then
  redis.call('HINCRBY', counts, 'likes', kind == 'ARTICLE_LIKED' and '1' or '-1')
elseif kind == 'COMMENT_CREATED' or kind == 'COMMENT_DELETED' then
  redis.call('HINCRBY', counts, 'comments', kind == 'COMMENT_CREATED' and '1' or '-1')
else
  redis.call('HSET', counts, kind, '')
end

local row = redis.call('HMGET', counts, 'ARTICLE_CREATED', 'ARTICLE_DELETED', 'likes', 'comments', 'views')
if row[2] then
  redis.call('ZREM', daily, article)
elseif row[1] then
  redis.call('ZADD', daily, 3 * (row[3] or 0) + 2 * (row[4] or 0) + (row[5] or 0), article)
end
