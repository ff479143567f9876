package dev.hotboard.ranker;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/** Runs a task's action once at a time of the system's clock. Its stream thread wakes for that, even with no record. */
final class Alarm {
    /** When the calling thread has to wake for each of its alarms. */
    private static final ThreadLocal<Map<Alarm, Long>> WAKINGS = ThreadLocal.withInitial(HashMap::new);

    private final ProcessingContext context;
    private final LongConsumer action;
    private @Nullable Cancellable scheduled;
    private long time = Long.MAX_VALUE;

    Alarm(ProcessingContext context, LongConsumer action) {
        this.context = context;
        this.action = action;
    }

    /** How long the calling thread may wait for records; nothing if it has no alarm. */
    static Optional<Duration> untilNext(long now) {
        Collection<Long> times = WAKINGS.get().values();
        Optional<Duration> wait =
                times.stream().min(Long::compare).map(first -> Duration.ofMillis(Math.max(0, first - now)));
        // One whose task is paused must not keep the thread awake.
        times.removeIf(due -> due <= now);
        return wait;
    }

    /** Has no effect if it is set for an earlier time. */
    void setFor(long due) {
        if (due < time) {
            cancel();
            time = due;
            scheduled = context.schedule(
                    Instant.ofEpochMilli(due), Duration.ofMillis(1), PunctuationType.WALL_CLOCK_TIME, now -> {
                        cancel();
                        action.accept(now);
                    });
            // Kafka Streams moves a time that has passed to the next millisecond.
            WAKINGS.get().put(this, Math.max(due, System.currentTimeMillis() + 1));
        }
    }

    void cancel() {
        if (scheduled != null) {
            scheduled.cancel();
        }
        WAKINGS.get().remove(this);
        scheduled = null;
        time = Long.MAX_VALUE;
    }
}
