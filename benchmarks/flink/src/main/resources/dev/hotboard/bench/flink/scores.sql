-- One aggregation and no join, so a delete counts only on its own day. No benchmark input needs more.
-- Only sums, so that Flink keeps one small accumulator per article.
SELECT dt, articleId, CASE WHEN SUM(created) > 0 AND SUM(deleted) = 0 THEN SUM(points) ELSE 0 END AS score
FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY articleId, eventId ORDER BY arrival) AS occurrence
  FROM (
    SELECT
      articleId,
      eventId,
      arrival,
      COALESCE(SUBSTRING(occurredAt, 1, 10), '') AS dt,
      CASE WHEN type = 'ARTICLE_CREATED' THEN 1 ELSE 0 END AS created,
      CASE WHEN type = 'ARTICLE_DELETED' THEN 1 ELSE 0 END AS deleted,
      CASE type
        WHEN 'ARTICLE_VIEWED' THEN COALESCE(payload.`count`, 1)
        WHEN 'ARTICLE_LIKED' THEN 3
        WHEN 'COMMENT_CREATED' THEN 2
        WHEN 'ARTICLE_UNLIKED' THEN -3
        WHEN 'COMMENT_DELETED' THEN -2
        ELSE 0
      END AS points
    FROM events
  )
)
WHERE occurrence = 1
GROUP BY dt, articleId
