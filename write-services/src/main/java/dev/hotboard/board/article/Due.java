package dev.hotboard.board.article;

import java.time.Instant;

/** When a READY article is to open. */
record Due(long articleId, Instant at) {
    static final Due BEFORE_ALL = new Due(0, Instant.EPOCH);
}
