package dev.hotboard.query.list;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotboard.rules.ListedArticle;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of a list as the API shows it. It has no field for what is not known. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record EntryJson(
        int rank,
        String id,
        String title,
        String boardId,
        Instant createdAt,
        Number score,
        long likes,
        long comments,
        long views,
        Map<String, Long> signals,
        @Nullable String url,
        @Nullable String writerId,
        @Nullable List<String> tags) {

    static EntryJson of(ListedArticle line) {
        return of(line, line.score());
    }

    static EntryJson of(ListedArticle line, Number score) {
        return new EntryJson(
                line.rank(),
                line.id(),
                line.title(),
                line.boardId(),
                line.createdAt(),
                score,
                line.likes(),
                line.comments(),
                line.views(),
                line.signals(),
                line.url(),
                line.writerId(),
                line.tags().isEmpty() ? null : line.tags());
    }
}
