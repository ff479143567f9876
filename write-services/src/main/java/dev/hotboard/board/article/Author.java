package dev.hotboard.board.article;

import org.jspecify.annotations.Nullable;

/** Whom an article belongs to: a user, or for an announcement the admin. */
record Author(@Nullable Long userId) {
    static final Author ADMIN = new Author(null);
}
