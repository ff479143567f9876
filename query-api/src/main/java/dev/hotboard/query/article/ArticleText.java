package dev.hotboard.query.article;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What of an article only its writer changes. An announcement has no writer. */
record ArticleText(
        String id,
        String title,
        String content,
        String boardId,
        @Nullable Writer writer,
        Instant createdAt,
        Instant modifiedAt) {

    /** A user from a site's own login has no nickname here. */
    record Writer(String id, @Nullable String nickname) {}

    boolean isBy(long userId) {
        return writer != null && writer.id().equals(Long.toString(userId));
    }
}
