package dev.hotboard.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OldHistoryTest {
    private static final Instant CREATED = Instant.parse("2026-02-01T00:00:00Z");

    /** The site's day starts at 15:00 UTC, and the list's window with February. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            # type,          count, occurred,    counts at,   arrived,     source, cause
            ARTICLE_LIKED,   1,     03-01T15:00, 03-01T15:00, 03-02T14:00, false,  NEW_SIGNAL
            ARTICLE_LIKED,   1,     03-01T14:59, 03-01T14:59, 03-01T15:30, false,  NEW_SIGNAL
            ARTICLE_LIKED,   1,     03-01T14:00, 03-01T14:00, 03-01T15:30, false,  OLD_SIGNAL
            ARTICLE_UNLIKED, 1,     02-20T12:00, 02-20T12:00, 03-02T12:00, false,  OLD_SIGNAL
            ARTICLE_UNLIKED, 1,     03-02T12:00, 02-20T12:00, 03-02T12:00, false,  NEW_SIGNAL
            SIGNAL_SET,      0,     03-02T12:00, 02-20T12:00, 03-02T12:00, true,   NEW_SIGNAL
            SIGNAL_SET,      1,     03-02T12:00, 02-20T12:00, 03-02T12:00, true,   OLD_SIGNAL
            SIGNAL_SET,      90,    03-02T12:00, 02-01T00:00, 03-02T12:00, true,   NEW_SIGNAL
            SIGNAL_SET,      90,    03-02T12:00, 02-01T00:00, 03-02T12:00, false,  OLD_SIGNAL
            ARTICLE_LIKED,   1,     01-20T12:00, 01-20T12:00, 03-02T12:00, false,  NONE
            """)
    void aSignalIsOldIfItHappenedOrAddsBeforeTheDayOfItsArrival(
            EventType type,
            long count,
            String occurred,
            String countsAt,
            String arrived,
            boolean hasSource,
            OldHistory.Cause cause) {
        Payload.Engagement amount = new Payload.Engagement(null, count, time(countsAt));
        Event event = new Event(
                "e", type, "a", time(occurred), type.namesSignal() ? new Payload.Signal("views", "k", amount) : amount);

        assertThat(new OldHistory(ZoneId.of("Asia/Seoul"), hasSource, CREATED).causeOf(event, time(arrived), CREATED))
                .isEqualTo(cause);
    }

    private static Instant time(String dayAndMinute) {
        return Instant.parse("2026-" + dayAndMinute + ":00Z");
    }
}
