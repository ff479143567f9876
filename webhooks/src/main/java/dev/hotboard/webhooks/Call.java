package dev.hotboard.webhooks;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * A message that has yet to reach its receiver.
 *
 * @param attempts how many have failed, or were left out while the article was hidden
 */
record Call(String articleId, String body, Instant madeAt, int attempts, Instant dueAt) {
    private static final Duration LIFETIME = Duration.ofDays(1);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(15);
    private static final int MOST_DOUBLINGS = 20;

    static Call first(String articleId, String body, Instant now) {
        return new Call(articleId, body, now, 0, now);
    }

    static Call read(String articleId, BytesIn in) {
        return new Call(
                articleId,
                in.text(),
                Instant.ofEpochMilli(in.number()),
                (int) in.number(),
                Instant.ofEpochMilli(in.number()));
    }

    byte[] toBytes() {
        return new BytesOut()
                .text(body)
                .number(madeAt.toEpochMilli())
                .number(attempts)
                .number(dueAt.toEpochMilli())
                .toArray();
    }

    /** The next attempt, after twice the previous pause; nothing once it has been tried for a day. */
    Optional<Call> afterFailure(Instant now) {
        if (!now.isBefore(madeAt.plus(LIFETIME))) {
            return Optional.empty();
        }
        long seconds = Math.min(1L << Math.min(attempts, MOST_DOUBLINGS), LONGEST_PAUSE.toSeconds());
        return Optional.of(new Call(articleId, body, madeAt, attempts + 1, now.plusSeconds(seconds)));
    }
}
