ALTER TABLE hotboard_notices
    -- 0 unless the notice is of a comment.
    ADD COLUMN comment_id BIGINT  NOT NULL DEFAULT 0,
    -- Its subject was deleted. The row stays, without its title, so that a repeated event tells nobody again.
    ADD COLUMN withdrawn  BOOLEAN NOT NULL DEFAULT FALSE,
    DROP KEY once,
    ADD UNIQUE KEY once (article_id, type, comment_id);

ALTER TABLE hotboard_recent_writers ADD KEY by_writer (writer_id);

CREATE TABLE hotboard_erased_subscribers (
    user_id BIGINT NOT NULL PRIMARY KEY
) ENGINE = InnoDB;
