package dev.hotboard.ranker;

import static dev.hotboard.ranking.RankingRules.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;

class InstallationTest {
    private static final Instant FIRST_START = Instant.parse("2026-03-03T12:00:00Z");
    private static final Instant NEXT_DAY = FIRST_START.plus(Duration.ofDays(1));

    private final Installation installation = Installation.create(DEFAULT, 4, FIRST_START);

    @Test
    void retentionCanGrowUntilADayHasExpiredOrWhileThereAreNoEvents() {
        assertThat(installation.follow(DEFAULT.withRetentionDays(9_000), 4, true, FIRST_START.plusSeconds(600)))
                .returns(9_000, Installation::retentionDays);
        assertThat(installation.follow(DEFAULT.withRetentionDays(9_000), 4, false, NEXT_DAY))
                .returns(9_000, Installation::retentionDays);
        assertThatThrownBy(() -> installation.follow(DEFAULT.withRetentionDays(15), 4, true, NEXT_DAY))
                .hasMessageContainingAll("HOTBOARD_RETENTION_DAYS is 15", "before 2026-02-18");
    }

    @Test
    void retentionCanShrinkButNotGrowBack() {
        Installation shorter = installation.follow(DEFAULT.withRetentionDays(8), 4, true, FIRST_START);

        assertThatThrownBy(() -> shorter.follow(DEFAULT, 4, true, FIRST_START))
                .hasMessageContaining("HOTBOARD_RETENTION_DAYS is 14");
    }

    @Test
    void addedPartitionsAreRefused() {
        assertThatThrownBy(() -> installation.follow(DEFAULT, 6, true, NEXT_DAY))
                .hasMessageContainingAll("6 partitions", "HOTBOARD_TOPIC_PREFIX");
    }

    @Test
    void anotherNameForTheSameZoneIsNoChange() {
        assertThat(installation.follow(DEFAULT.withZone(ZoneId.of("Etc/UTC")), 4, true, NEXT_DAY))
                .isEqualTo(installation);
    }

    @Test
    void aNewerFormatIsRefused() {
        byte[] stored = installation.toBytes();
        assertThat(Installation.read(stored)).isEqualTo(installation);

        stored[0]++;

        assertThatThrownBy(() -> Installation.read(stored)).hasMessageContaining("format 2");
    }
}
