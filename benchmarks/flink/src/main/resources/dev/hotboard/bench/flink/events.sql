CREATE TABLE events (
  eventId    STRING NOT NULL,
  type       STRING NOT NULL,
  articleId  STRING NOT NULL,
  occurredAt STRING NOT NULL,
  payload    ROW<`count` BIGINT>,
  arrival AS PROCTIME()
) WITH (
  'connector' = 'kafka',
  'topic' = '%s.events',
  'properties.bootstrap.servers' = '%s',
  'properties.isolation.level' = 'read_committed',
  'properties.max.poll.records' = '5000',
  'scan.startup.mode' = 'earliest-offset',
  'format' = 'json'
)
