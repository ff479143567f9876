package dev.hotboard.app.audit;

import dev.hotboard.ranking.Counts;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An article as MySQL had it at one moment. Two equal recounts prove that it caused no event in between.
 *
 * @param moves how many steps up or down have led to the counts
 */
record Recount(long id, ArticleRow row, Counts counts, Counts moves) {
    enum State {
        READY,
        OPENED,
        DELETED
    }

    record ArticleRow(
            State state,
            String title,
            String boardId,
            @Nullable String writerId,
            Instant createdAt,
            Instant modifiedAt,
            long version) {}

    String articleId() {
        return Long.toString(id);
    }

    /**
     * What a served count lacks, given that it holds every event up to this recount and any of those up to the later
     * one. It is 0 if some choice of those explains it, and negative for a surplus.
     */
    long shortfall(CountKind kind, long served, Recount later) {
        long start = kind.of(counts);
        long net = kind.of(later.counts) - start;
        long steps = Math.max(Math.abs(net), kind.of(later.moves) - kind.of(moves));
        long lowest = start - (steps - net) / 2;
        long highest = start + (steps + net) / 2;
        return Math.max(lowest, Math.min(highest, served)) - served;
    }
}
