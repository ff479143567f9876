-- An erasure finds a user's rows by these.
ALTER TABLE hotboard_comments ADD KEY by_writer (writer_id, deleted_at);
ALTER TABLE hotboard_likes ADD KEY by_user (user_id);

-- All that stays of an erased user. Their token is refused from here on.
CREATE TABLE hotboard_erased_users (
    user_id   BIGINT      NOT NULL PRIMARY KEY,
    erased_at DATETIME(3) NOT NULL,
    -- When their rows are next looked for; NULL once a late enough look has found none.
    due_at    DATETIME(3) NULL,
    KEY by_time (erased_at),
    KEY by_due (due_at)
) ENGINE = InnoDB;

-- The first answer to each request that had an Idempotency-Key.
CREATE TABLE hotboard_first_answers (
    -- 0 for the admin.
    caller_id  BIGINT       NOT NULL,
    retry_key  VARCHAR(255) NOT NULL,
    -- SHA-256 of the route and the body.
    request    BINARY(32)   NOT NULL,
    answer     MEDIUMBLOB   NOT NULL,
    created_at DATETIME(3)  NOT NULL,
    PRIMARY KEY (caller_id, retry_key),
    KEY by_age (created_at)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_0900_bin;
