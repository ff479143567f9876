package dev.hotboard.app.chaos;

import dev.hotboard.events.Event;
import java.time.Duration;
import java.time.Instant;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Everything that a run asked for and was told, kept outside the system under test.
 *
 * @param unanswered writes that met a 503 or a broken connection, and so may or may not have been committed
 * @param ingested acknowledged events of another site, each once
 * @param surprises what no fault excuses, such as a 500
 */
record Ledger(
        Queue<Acknowledged> acknowledged,
        Queue<Write> unanswered,
        Queue<Event> ingested,
        Queue<RedisLoss> redisLosses,
        Queue<String> surprises) {
    record Acknowledged(Write write, Instant at) {}

    /** Redis lost data at some moment between the two. */
    record RedisLoss(Instant from, Instant to) {
        boolean mayHaveTaken(Acknowledged view, Duration unsavedFor) {
            return view.write().sent().isBefore(to) && view.at().isAfter(from.minus(unsavedFor));
        }
    }

    Ledger() {
        this(queue(), queue(), queue(), queue(), queue());
    }

    void loseRedis(Runnable loss) {
        Instant from = Instant.now();
        loss.run();
        redisLosses.add(new RedisLoss(from, Instant.now()));
    }

    private static <T> Queue<T> queue() {
        return new ConcurrentLinkedQueue<>();
    }
}
