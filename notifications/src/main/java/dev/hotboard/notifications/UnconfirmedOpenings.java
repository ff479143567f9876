package dev.hotboard.notifications;

import dev.hotboard.events.Event;
import io.micrometer.core.instrument.Counter;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;

/**
 * The openings that RabbitMQ did not confirm, as when one queue is full. Each new try also reaches the queues that
 * have the opening already, so only one is tried, after ever longer pauses, until RabbitMQ takes it.
 */
final class UnconfirmedOpenings {
    private static final int CAPACITY = 10_000;
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(2);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);

    private final Queue<Event> waiting = new LinkedBlockingQueue<>();
    private final OpeningExchange exchange;
    private final Counter published;
    private final Clock clock;
    private Duration pause = FIRST_PAUSE;
    private Instant nextTry = Instant.MIN;

    UnconfirmedOpenings(OpeningExchange exchange, Counter published, Clock clock) {
        this.exchange = exchange;
        this.published = published;
        this.clock = clock;
    }

    void addAll(List<Event> openings) {
        waiting.addAll(openings);
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    void requireRoom() {
        if (waiting.size() >= CAPACITY) {
            throw new IllegalStateException("too many openings are unconfirmed; later ones wait in Kafka");
        }
    }

    /** For one thread. Throws while any are left, so that health shows them. */
    void retry() throws IOException, TimeoutException, InterruptedException {
        for (Event next = waiting.peek(); next != null; next = waiting.peek()) {
            if (clock.instant().isBefore(nextTry)) {
                throw new IllegalStateException("RabbitMQ has not confirmed " + waiting.size()
                        + " of the openings, as happens while a bound queue is full; the next try is at " + nextTry);
            }
            if (exchange.publish(List.of(next)).isEmpty()) {
                published.increment();
                pause = FIRST_PAUSE;
            } else {
                // To the back, in case it is this one that RabbitMQ cannot take.
                waiting.add(next);
                nextTry = clock.instant().plus(pause);
                Duration doubled = pause.multipliedBy(2);
                pause = doubled.compareTo(LONGEST_PAUSE) < 0 ? doubled : LONGEST_PAUSE;
            }
            // Last, so that the queue never looks empty too early.
            waiting.remove();
        }
    }
}
