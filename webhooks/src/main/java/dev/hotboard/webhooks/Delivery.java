package dev.hotboard.webhooks;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How one attempt ended.
 *
 * @param attempt from 1
 * @param status the receiver's; null if it gave none
 * @param error null if the receiver took the message
 */
record Delivery(
        Instant at,
        String articleId,
        int attempt,
        @Nullable Integer status,
        @Nullable String error) {
    private static final int NO_STATUS = 0;

    static Delivery read(byte[] value) {
        BytesIn in = new BytesIn(value);
        Instant at = Instant.ofEpochMilli(in.number());
        String articleId = in.text();
        int attempt = (int) in.number();
        int status = (int) in.number();
        return new Delivery(at, articleId, attempt, status == NO_STATUS ? null : status, in.optionalText());
    }

    byte[] toBytes() {
        BytesOut out = new BytesOut().number(at.toEpochMilli()).text(articleId).number(attempt);
        return out.number(status == null ? NO_STATUS : status)
                .optionalText(error)
                .toArray();
    }
}
