-- Times are UTC. utf8mb4_0900_bin compares bytes and does not pad, so the boards "a", "A" and "a " are three.

CREATE TABLE hotboard_users (
    id            BIGINT       NOT NULL PRIMARY KEY,
    -- Trimmed and in lower case.
    email         VARCHAR(254) NOT NULL,
    password_hash VARCHAR(100) NOT NULL,
    nickname      VARCHAR(50)  NOT NULL COLLATE utf8mb4_0900_as_ci,
    created_at    DATETIME(3)  NOT NULL,
    UNIQUE KEY by_email (email),
    UNIQUE KEY by_nickname (nickname)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;

-- No table has a foreign key: a writer needs no user row, and engagement must not lock its article.
CREATE TABLE hotboard_articles (
    id           BIGINT       NOT NULL PRIMARY KEY,
    board_id     VARCHAR(64)  NOT NULL,
    -- NULL on an announcement, which belongs to the admin.
    writer_id    BIGINT       NULL,
    -- Both are emptied by a delete.
    title        VARCHAR(300) NOT NULL,
    content      MEDIUMTEXT   NOT NULL,
    -- Only OPENED is public. Deleting a READY article removes its row, so a DELETED one was once open.
    state        ENUM ('READY', 'OPENED', 'DELETED') NOT NULL,
    -- The opening time: while READY, the planned one.
    created_at   DATETIME(3)  NOT NULL,
    -- Once open, the time of the article's latest event; it rises with each.
    modified_at  DATETIME(3)  NOT NULL,
    -- Rises with each change of the row.
    version      BIGINT       NOT NULL DEFAULT 1,
    KEY by_board (board_id, state, created_at, id),
    KEY by_writer (writer_id, state, created_at, id),
    KEY by_state (state, created_at, id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;

-- A comment counts while deleted_at is NULL. A deleted one with a path is a tombstone; without one it is gone, and
-- its row only dates the two events for the audit.
CREATE TABLE hotboard_comments (
    id          BIGINT         NOT NULL PRIMARY KEY,
    article_id  BIGINT         NOT NULL,
    parent_id   BIGINT         NULL,
    writer_id   BIGINT         NOT NULL,
    -- The ids of its ancestors and its own, 13 characters each, so that byte order is depth-first order.
    path        VARCHAR(650)   NULL,
    content     TEXT           NULL,
    created_at  DATETIME(3)    NOT NULL,
    modified_at DATETIME(3)    NOT NULL,
    deleted_at  DATETIME(3)    NULL,
    KEY by_path (article_id, path),
    KEY by_deletion (article_id, deleted_at)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;

-- An unlike keeps the row, and a later like restores it. A like counts while liked is true.
CREATE TABLE hotboard_likes (
    article_id  BIGINT      NOT NULL,
    user_id     BIGINT      NOT NULL,
    liked       BOOLEAN     NOT NULL,
    -- The number of events that the row has caused.
    changes     BIGINT      NOT NULL DEFAULT 1,
    created_at  DATETIME(3) NOT NULL,
    modified_at DATETIME(3) NOT NULL,
    PRIMARY KEY (article_id, user_id)
) ENGINE = InnoDB;

-- The views saved from Redis. An article has no row until its first are.
CREATE TABLE hotboard_views (
    article_id  BIGINT      NOT NULL PRIMARY KEY,
    views       BIGINT      NOT NULL,
    -- The time of the latest saved view.
    modified_at DATETIME(3) NOT NULL
) ENGINE = InnoDB;

-- For each TSID node number, the millisecond since 1970 up to which its ids have been given to some process.
CREATE TABLE hotboard_id_leases (
    node         SMALLINT NOT NULL PRIMARY KEY,
    leased_until BIGINT   NOT NULL
) ENGINE = InnoDB;

INSERT INTO hotboard_id_leases (node, leased_until)
WITH RECURSIVE digits (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM digits WHERE n < 31)
SELECT high.n * 32 + low.n, 0 FROM digits high CROSS JOIN digits low;
