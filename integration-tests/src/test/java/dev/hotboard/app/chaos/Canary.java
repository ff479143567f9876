package dev.hotboard.app.chaos;

import dev.hotboard.lists.Scope;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.ArticleCard;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import redis.clients.jedis.exceptions.JedisException;

/**
 * Watches, straight in Redis, the list of a board whose articles are only ever liked. A count that falls there means
 * that an older list replaced a newer one. That holds across a change of the rules too, and across a wipe from the moment
 * the list counts as filled.
 */
final class Canary {
    static final String BOARD = "canary";
    private static final ListRequest LIST = new ListRequest("trending", null, List.of(Scope.ofBoard(BOARD)));
    private static final ArticleCard NO_TEXT = new ArticleCard("", null, List.of());

    private final ServedRankings redis;
    private final Ledger ledger;
    private Map<String, Long> likes = Map.of();
    private int readings;

    Canary(ServedRankings redis, Ledger ledger) {
        this.redis = redis;
        this.ledger = ledger;
    }

    synchronized void look() {
        Optional<List<ServedList>> read;
        try {
            read = redis.withGeneration(generation -> redis.lists(generation, List.of(LIST)));
        } catch (JedisException away) {
            return;
        }
        if (read.isPresent()) {
            ServedList list = read.get().get(0);
            Map<String, Long> now = new HashMap<>();
            list.entries(Instant.now())
                    .forEach(entry -> now.put(
                            entry.articleId(),
                            list.scorer()
                                    .describe(0, entry, NO_TEXT, Instant.now())
                                    .likes()));
            if (likes.entrySet().stream().anyMatch(was -> now.getOrDefault(was.getKey(), 0L) < was.getValue())) {
                ledger.surprises().add("At " + Instant.now() + " Redis went back from " + likes + " to " + now);
            }
            likes = now;
            readings++;
        }
    }

    /** Looks away while Redis itself is taken back to a snapshot, and starts anew from that. */
    synchronized void excuse(Runnable rollback) {
        rollback.run();
        likes = Map.of();
    }

    synchronized int readings() {
        return readings;
    }
}
