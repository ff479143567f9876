-- IF NOT EXISTS, because a site may have made some of these tables itself.

-- The payload is text, not JSON: a malformed event must not fail its writer's transaction.
-- Times are DATETIME in UTC, because TIMESTAMP ends in 2038 and would then fail every writer's insert.
CREATE TABLE IF NOT EXISTS outbox (
  id         BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  event_type VARCHAR(100) NOT NULL DEFAULT '',
  payload    MEDIUMTEXT   NOT NULL,
  shard_key  BIGINT       NOT NULL DEFAULT 0,
  created_at DATETIME(3)  NOT NULL DEFAULT (UTC_TIMESTAMP(3)),
  KEY outbox_by_shard (shard_key, created_at)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

CREATE TABLE IF NOT EXISTS hotboard_outbox_parked (
  id        BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
  outbox_id BIGINT        NOT NULL,
  payload   LONGTEXT      NOT NULL,
  reason    VARCHAR(1000) NOT NULL,
  parked_at DATETIME(3)   NOT NULL DEFAULT (UTC_TIMESTAMP(3))
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

CREATE TABLE IF NOT EXISTS hotboard_relay_lease (
  id         INT         NOT NULL PRIMARY KEY,
  holder     VARCHAR(64) NOT NULL,
  expires_at DATETIME(3) NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;
