package dev.hotboard.board.article;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An article as the API shows it. An announcement has no writer. */
record Article(
        String id,
        String title,
        String content,
        String boardId,
        @Nullable Writer writer,
        Instant createdAt,
        Instant modifiedAt,
        long likeCount,
        long commentCount,
        long viewCount) {

    /** A user of a site's own login has no nickname here. */
    record Writer(String id, @Nullable String nickname) {}
}
