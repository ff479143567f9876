package dev.hotboard.projection;

import dev.hotboard.lists.InputPosition;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import redis.clients.jedis.UnifiedJedis;

/**
 * Takes changed lists to Redis before their transaction commits, on a thread of its own. They follow from events that are
 * durable, so a replay comes to the same. Redis takes them only on top of their base, and only if they are further than all
 * that it has had.
 */
public final class EarlyLists {
    private static final long MOST_WAITING_BYTES = 2 << 20;
    private static final Duration IDLE = Duration.ofMillis(200);
    /** For the sink to bring the base to Redis. */
    private static final Duration RETRY = Duration.ofMillis(5);

    private static final Duration LONGEST_PAUSE = Duration.ofMillis(500);

    /** A partition's rows that Redis has yet to take, with no bytes for a removal. */
    private static final class Waiting {
        private final Map<ByteBuffer, byte[]> rows = new HashMap<>();
        private final long since;
        private InputPosition position;
        private long bytes;
        /** Only the publishing thread uses these two. */
        private long pauseNanos;

        private long dueAt = System.nanoTime();

        Waiting(long since, InputPosition position) {
            this.since = since;
            this.position = position;
        }

        synchronized Waiting copy() {
            Waiting copy = new Waiting(since, position);
            copy.add(position, rows);
            return copy;
        }

        synchronized void add(InputPosition later, Map<ByteBuffer, byte[]> more) {
            position = later;
            more.forEach((key, value) -> {
                byte[] former = rows.put(key, value);
                bytes += value.length + (former == null ? key.remaining() : -former.length);
            });
        }
    }

    private final Map<Integer, Waiting> waiting = new ConcurrentHashMap<>();
    private final Semaphore news = new Semaphore(0);

    /**
     * Never waits for Redis.
     *
     * @param since the offset of the last offer of that base, or 0; the rows must be all that have changed since then
     * @return false if too much is waiting; the rows are then dropped, and the caller must go on with a new base
     */
    public boolean offer(int partition, long since, InputPosition position, Map<ByteBuffer, byte[]> rows) {
        Waiting kept = waiting.compute(partition, (same, earlier) -> {
            Waiting all = earlier == null || earlier.position.base() != position.base()
                    ? new Waiting(since, position)
                    : earlier;
            all.add(position, rows);
            return all.bytes > MOST_WAITING_BYTES ? null : all;
        });
        news.release();
        return kept != null;
    }

    /** Waits briefly for an offer, and sends what there is. */
    void publish(SinkConfig config, ListProjection projection, UnifiedJedis redis) throws InterruptedException {
        boolean unused = news.tryAcquire((waiting.isEmpty() ? IDLE : RETRY).toMillis(), TimeUnit.MILLISECONDS);
        news.drainPermits();
        try {
            for (Map.Entry<Integer, Waiting> next : waiting.entrySet()) {
                int partition = next.getKey();
                Waiting all = next.getValue();
                if (System.nanoTime() - all.dueAt < 0) {
                    continue;
                }
                Waiting sent = all.copy();
                RedisBatch batch = RedisBatch.early(config, partition, sent.since, sent.position);
                Runnable afterwards = projection.translate(sent.rows, batch);
                if (batch.applyTo(redis, projection.name())) {
                    forget(partition, sent.position, sent.rows);
                    afterwards.run();
                } else {
                    all.pauseNanos = Math.min(Math.max(RETRY.toNanos(), 2 * all.pauseNanos), LONGEST_PAUSE.toNanos());
                    all.dueAt = System.nanoTime() + all.pauseNanos;
                }
            }
        } catch (RuntimeException failure) {
            Thread.sleep(LONGEST_PAUSE.toMillis());
            throw failure;
        }
    }

    /** Keeps the rows that were offered meanwhile. */
    @SuppressWarnings("ReferenceEquality") // The very same value is the one that was sent.
    private void forget(int partition, InputPosition position, Map<ByteBuffer, byte[]> sent) {
        waiting.computeIfPresent(partition, (same, all) -> {
            if (all.position.base() != position.base()) {
                return all;
            }
            Waiting left = new Waiting(position.offset(), all.position);
            all.rows.entrySet().removeIf(row -> sent.get(row.getKey()) == row.getValue());
            left.add(all.position, all.rows);
            return left.rows.isEmpty() ? null : left;
        });
    }
}
