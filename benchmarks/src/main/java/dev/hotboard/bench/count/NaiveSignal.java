package dev.hotboard.bench.count;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/**
 * A signal as the rules declare it.
 *
 * @param perUser 0 for no cap
 */
record NaiveSignal(String source, boolean countsWriter, long perUser) {
    static NaiveSignal read(String name, Section options) {
        return new NaiveSignal(
                options.text("of").orElse(name),
                options.text("writer").map(Boolean::valueOf).orElse(true),
                options.text("perUser").map(Long::valueOf).orElse(0L));
    }

    /** Hands over when each of the article's events counts, and for how much. */
    void forEachWorth(NaiveArticle article, ObjLongConsumer<Instant> action) {
        Map<String, Long> totals = new HashMap<>();
        for (Event event : article.engagement()) {
            if (!source.equals(signalOf(event))) {
                continue;
            }
            Payload.Engagement amount = event.payload() instanceof Payload.Signal named
                    ? named.amount()
                    : (Payload.Engagement) event.payload();
            boolean isRemoval = event.type() == EventType.ARTICLE_UNLIKED || event.type() == EventType.COMMENT_DELETED;
            long worth = isRemoval ? -1 : amount.count();
            String user = amount.userId();
            if (user != null && !countsWriter && user.equals(article.writerId())) {
                continue;
            }
            if (user != null && perUser > 0) {
                long total = totals.merge(user, worth, Long::sum);
                worth = capped(total) - capped(total - worth);
            }
            action.accept(event.countsAt(), worth);
        }
    }

    private long capped(long total) {
        return Math.min(perUser, Math.max(0, total));
    }

    private static String signalOf(Event event) {
        return switch (event.type()) {
            case ARTICLE_LIKED, ARTICLE_UNLIKED -> "likes";
            case COMMENT_CREATED, COMMENT_DELETED -> "comments";
            case ARTICLE_VIEWED -> "views";
            default -> ((Payload.Signal) event.payload()).name();
        };
    }
}
