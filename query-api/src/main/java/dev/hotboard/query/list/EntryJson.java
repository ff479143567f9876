package dev.hotboard.query.list;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotboard.ranking.Entry;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One line of a list as the API shows it. */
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
        @Nullable String url) {

    static EntryJson of(Entry entry) {
        return of(entry, entry.score());
    }

    static EntryJson of(Entry entry, Number score) {
        return new EntryJson(
                entry.rank(),
                entry.id(),
                entry.title(),
                entry.boardId(),
                entry.createdAt(),
                score,
                entry.counts().likes(),
                entry.counts().comments(),
                entry.counts().views(),
                entry.url());
    }
}
