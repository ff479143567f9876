package dev.hotboard.board;

import static dev.hotboard.board.TestBoard.together;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.testing.MovableClock;
import io.hypersistence.tsid.TSID;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class IdsIT {
    @AutoClose
    private final TestBoard site = new TestBoard();

    @Test
    void idsAreTsidsThatRiseThroughAFullCounterANewLeaseAndAClockThatStepsBack() {
        Ids ids = new Ids(site.database, site.clock);
        List<Long> issued = new ArrayList<>(take(ids, 10_000));
        assertThat(TSID.from(issued.get(0)).getInstant()).isEqualTo(site.clock.instant());
        for (Duration step : List.of(Duration.ofHours(1), Duration.ofDays(-1))) {
            site.clock.advance(step);
            issued.addAll(take(ids, 10_000));
        }

        assertThat(issued).isSorted();
        assertThat(new HashSet<>(issued)).hasSize(30_000);
    }

    @Test
    void instancesWithTheSameClockNeverCollideEvenOnOneNodeNumber() {
        site.database.run(sql -> sql.execute("DELETE FROM hotboard_id_leases WHERE node > 0"));
        Ids paused = new Ids(site.database, new MovableClock(site.clock.instant()));
        List<Long> issued = new ArrayList<>(take(paused, 1_000));

        together(16, n -> take(new Ids(site.database, site.clock), 1_000)).forEach(issued::addAll);
        issued.addAll(take(paused, 1_000));

        assertThat(new HashSet<>(issued)).hasSize(18_000);
    }

    private static List<Long> take(Ids ids, int count) {
        return Stream.generate(ids::next).limit(count).toList();
    }
}
