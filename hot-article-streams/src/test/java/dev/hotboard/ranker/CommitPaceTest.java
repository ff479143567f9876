package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommitPaceTest {
    private static final long START = 1_000_000;

    private final CommitPace pace = new CommitPace();

    @Test
    void nothingIsDueWithoutARecord() {
        pace.noteRecord(START, START);
        pace.noteCommit(START + 15);

        assertThat(pace.commitAt()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aQuietSiteCommitsSoonAndABusyOneTwiceASecond() {
        pace.noteRecord(START, START);
        assertThat(pace.commitAt()).isEqualTo(START + 15);
        pace.noteCommit(START + 15);

        pace.noteRecord(START + 20, START + 20);
        assertThat(pace.commitAt()).isEqualTo(START + 515);
    }

    @Test
    void recordsThatWaitedForASlowCommitShareTheNextOne() {
        pace.noteRecord(START, START);
        pace.noteCommit(START);

        pace.noteRecord(START + 20, START + 900);

        assertThat(pace.commitAt()).isEqualTo(START + 915);
    }

    @Test
    void earlyWritesTakeAFifthOfTheTimeAtMost() {
        long writing = 0;
        for (long now = START; now < START + 30_000; now = Math.max(now + 2, pace.writeAt())) {
            pace.noteWrite(now, Duration.ofMillis(2));
            writing += 2;
        }

        assertThat(writing).isBetween(6_000L, 6_100L);
    }

    @Test
    void neitherALongWriteNorARecordSentOnKeepsListsWaiting() {
        pace.noteWrite(START - 60_000, Duration.ofMinutes(1));
        assertThat(pace.writeAt()).isEqualTo(START + 500);

        pace.noteRecord(START, START);
        pace.noteCommit(START);
        pace.commitSoon(START + 1);
        pace.noteRecord(START + 1, START + 1);
        assertThat(pace.commitAt()).isEqualTo(START + 16);
    }

    @Test
    void aBacklogIsWrittenAndCommittedOnceItEnds() {
        for (long now = START; now <= START + 500; now += 50) {
            pace.noteRecord(START - 5_000, now);
            assertThat(List.of(pace.writeAt(), pace.commitAt())).containsOnly(now + 100);
        }
    }
}
