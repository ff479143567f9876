package dev.hotboard.rules;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** What one event adds to one signal. */
record Step(
        Instant countsAt,
        String eventId,
        long count,
        @Nullable String userId) {
    static final Comparator<String> BY_BYTES =
            Comparator.comparing(id -> id.getBytes(StandardCharsets.UTF_8), Arrays::compareUnsigned);

    static final Comparator<Step> BY_TIME = Comparator.comparing(Step::countsAt).thenComparing(Step::eventId, BY_BYTES);

    static Step of(Event event, int sign) {
        Payload.Engagement amount = event.payload() instanceof Payload.Signal signal
                ? signal.amount()
                : (Payload.Engagement) event.payload();
        return new Step(event.countsAt(), event.eventId(), sign * amount.count(), amount.userId());
    }

    Step withCount(long other) {
        return new Step(countsAt, eventId, other, userId);
    }
}
