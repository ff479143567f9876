package dev.hotboard.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventAgeTest {
    private static final Instant NOW = Instant.parse("2026-03-01T12:00:00Z");

    @Test
    void fiveMinutesAheadIsTheLastAcceptedTime() {
        assertThatCode(() -> EventAge.requireCurrent(like(NOW.plusSeconds(300)), NOW, 14))
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> EventAge.requireCurrent(like(NOW.plusMillis(300_001)), NOW, 14))
                .hasMessageContaining("in the future");
    }

    @Test
    void engagementPastRetentionIsRefusedWithTheSettingsName() {
        Instant oldest = NOW.minus(Duration.ofDays(14));

        assertThat(EventAge.isExpired(like(oldest), NOW, 14)).isFalse();
        assertThatThrownBy(() -> EventAge.requireCurrent(like(oldest.minusMillis(1)), NOW, 14))
                .hasMessageContaining("HOTBOARD_RETENTION_DAYS");
    }

    @Test
    void aRemovalMayCountAtAnyPastTimeButNotInTheFuture() {
        assertThatCode(() -> EventAge.requireCurrent(unlikeCountingAt(Instant.EPOCH), NOW, 14))
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> EventAge.requireCurrent(unlikeCountingAt(NOW.plusMillis(300_001)), NOW, 14))
                .hasMessageContainingAll("countsAt", "in the future");
    }

    @Test
    void anArticleCannotBeSetToACreationInTheFuture() {
        assertThatCode(() -> EventAge.requireCurrent(setCreatedAt(NOW.plusSeconds(300)), NOW, 14))
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> EventAge.requireCurrent(setCreatedAt(NOW.plusMillis(300_001)), NOW, 14))
                .hasMessageContainingAll("payload.createdAt", "in the future");
    }

    @Test
    void articleEventsNeverExpire() {
        Event delete = new Event("e", EventType.ARTICLE_DELETED, "a", Instant.EPOCH, Payload.NONE);

        assertThat(EventAge.isExpired(delete, NOW, 14)).isFalse();
    }

    private static Event unlikeCountingAt(Instant at) {
        return new Event("e", EventType.ARTICLE_UNLIKED, "a", NOW, new Payload.Engagement(null, 1, at));
    }

    private static Event setCreatedAt(Instant at) {
        Payload state = new Payload.Description("t", "b", null, null, null, List.of(), at);
        return new Event("e", EventType.ARTICLE_SET, "a", Instant.EPOCH, state);
    }

    private static Event like(Instant at) {
        return new Event("e", EventType.ARTICLE_LIKED, "a", at, Payload.Engagement.ONE);
    }
}
