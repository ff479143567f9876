package dev.hotboard.app.chaos;

import dev.hotboard.projection.ListReader;
import dev.hotboard.projection.StoredList;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import redis.clients.jedis.exceptions.JedisException;

/**
 * Watches, straight in Redis, the list of a board whose articles are only ever liked. A count that falls there means
 * that an older list replaced a newer one. That holds across a wipe too, from the moment the list counts as filled.
 */
final class Canary {
    static final String BOARD = "canary";
    private static final ListId LIST = new ListId(Ranking.TRENDING, null, BOARD);

    private final ListReader redis;
    private final Ledger ledger;
    private Map<String, Long> likes = Map.of();
    private int readings;

    Canary(ListReader redis, Ledger ledger) {
        this.redis = redis;
        this.ledger = ledger;
    }

    synchronized void look() {
        StoredList list;
        try {
            list = redis.read(LIST);
        } catch (JedisException away) {
            return;
        }
        if (list.isFilled()) {
            Map<String, Long> now = new HashMap<>();
            list.entries(Instant.now())
                    .forEach(entry -> now.put(entry.id(), entry.counts().likes()));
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
