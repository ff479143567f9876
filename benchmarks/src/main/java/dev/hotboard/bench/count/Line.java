package dev.hotboard.bench.count;

import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.ListedArticle;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One entry of a list, as it is served or as it is expected. */
public record Line(Facts facts, double score, ArticleCard text) {
    /**
     * What must be exactly equal.
     *
     * @param counts of the three built-in signals, and of those in the formula
     */
    public record Facts(
            String id, String boardId, @Nullable String writerId, Instant createdAt, Map<String, Long> counts) {}

    public static Line of(ListedArticle served) {
        Map<String, Long> counts = new HashMap<>(served.signals());
        counts.put("likes", served.likes());
        counts.put("comments", served.comments());
        counts.put("views", served.views());
        return new Line(
                new Facts(served.id(), served.boardId(), served.writerId(), served.createdAt(), counts),
                served.score().doubleValue(),
                new ArticleCard(served.title(), served.url(), served.tags()));
    }
}
