-- Times are UTC. A user needs no row of the board's, so nothing here refers to its tables.

CREATE TABLE hotboard_subscribers (
    user_id BIGINT      NOT NULL PRIMARY KEY,
    -- What happened before this is not told, however late the notifier hears of it.
    since   DATETIME(3) NOT NULL
) ENGINE = InnoDB;

-- One thing to tell. Its unique key is what makes a repeated event tell nobody again.
CREATE TABLE hotboard_notices (
    id         BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    type       VARCHAR(32)   NOT NULL,
    article_id VARCHAR(64)   NOT NULL,
    title      VARCHAR(1000) NOT NULL,
    created_at DATETIME(3)   NOT NULL,
    -- While subscribers are still being told, the highest user id that has been; then NULL.
    told_up_to BIGINT        NULL,
    UNIQUE KEY once (type, article_id),
    KEY unfinished (told_up_to),
    KEY by_age (created_at)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;

CREATE TABLE hotboard_inbox (
    id        BIGINT  NOT NULL AUTO_INCREMENT PRIMARY KEY,
    user_id   BIGINT  NOT NULL,
    notice_id BIGINT  NOT NULL,
    is_read   BOOLEAN NOT NULL DEFAULT FALSE,
    UNIQUE KEY once (notice_id, user_id),
    KEY by_user (user_id, id)
) ENGINE = InnoDB;

-- Who wrote the articles that are new enough for the daily list.
CREATE TABLE hotboard_recent_writers (
    article_id VARCHAR(64) NOT NULL PRIMARY KEY,
    -- NULL if the event named no user.
    writer_id  BIGINT      NULL,
    created_at DATETIME(3) NOT NULL,
    KEY by_age (created_at)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
