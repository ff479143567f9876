package dev.hotboard.query.cache;

import java.time.Duration;

/**
 * The time limits of a {@link CopyStore}.
 *
 * @param copy how long a copy is served after it was read. No request extends it, so it bounds the harm of a missed
 *     event and of a Redis that returns from an old snapshot.
 * @param lease how long a rebuild may take and still be stored
 * @param patience how long a request waits for another instance's rebuild before it reads MySQL itself
 */
public record Lifetimes(Duration copy, Duration lease, Duration patience) {
    public static final Lifetimes STANDARD =
            new Lifetimes(Duration.ofSeconds(20), Duration.ofSeconds(5), Duration.ofMillis(750));
}
