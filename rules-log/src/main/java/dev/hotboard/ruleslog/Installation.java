package dev.hotboard.ruleslog;

import dev.hotboard.history.OpeningBalance;
import dev.hotboard.ranking.BytesIn;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What the first ranker has fixed for all later ones.
 *
 * @param id tells this installation's state directories and Redis keys from those of another
 * @param released null unless the first release had run here
 */
public record Installation(
        String id, int partitions, @Nullable Released released) {
    /**
     * How the first release counted.
     *
     * @param oldestDate the earliest date that has ever been inside its retention
     */
    public record Released(ZoneId zone, Duration halfLife, int retentionDays, LocalDate oldestDate) {
        /** It kept an id for this long after the retention. */
        private static final Duration ID_MARGIN = Duration.ofHours(25);

        /** Given the time at which it stopped counting. */
        public OpeningBalance.Origin asOrigin(Instant endedAt) {
            return new OpeningBalance.Origin(
                    zone,
                    halfLife,
                    oldestDate.atStartOfDay(zone).toInstant().toEpochMilli(),
                    endedAt.minus(Duration.ofDays(retentionDays))
                            .minus(ID_MARGIN)
                            .toEpochMilli());
        }
    }

    static Installation readReleased(byte[] stored) {
        BytesIn in = new BytesIn(stored);
        String id = in.text();
        ZoneId zone = ZoneId.of(in.text());
        Duration halfLife = Duration.ofNanos(in.number());
        int partitions = (int) in.number();
        return new Installation(
                id, partitions, new Released(zone, halfLife, (int) in.number(), LocalDate.ofEpochDay(in.number())));
    }
}
