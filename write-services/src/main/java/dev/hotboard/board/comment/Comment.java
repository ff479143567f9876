package dev.hotboard.board.comment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A comment as the API shows it. A tombstone has no content. */
record Comment(
        String id,
        String articleId,
        @Nullable String parentId,
        String writerId,
        @Nullable String content,
        String path,
        boolean isTombstoned,
        Instant createdAt,
        Instant modifiedAt) {}
