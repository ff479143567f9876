package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CommitPaceTest {
    private static final long START = 1_000_000;

    private final CommitPace pace = new CommitPace();

    @Test
    void nothingIsDueWithoutARecord() {
        pace.noteRecord(START, START);
        pace.noteCommit();

        assertThat(pace.isDue(START + 60_000)).isFalse();
    }

    @Test
    void recordsThatWaitedForASlowCommitShareTheNextOne() {
        pace.noteRecord(START, START);
        pace.noteCommit();

        pace.noteRecord(START + 20, START + 400);

        assertThat(waitFrom(START + 400)).isEqualTo(15);
    }

    @Test
    void aBusySiteCommitsLessOftenUntilItIsQuietAgain() {
        LongStream.range(0, 100_000).forEach(record -> pace.noteRecord(START, START));
        pace.noteCommit();

        pace.noteRecord(START + 1_000, START + 1_000);
        assertThat(waitFrom(START + 1_000)).isEqualTo(250);
        pace.noteCommit();

        pace.noteRecord(START + 2_000, START + 2_000);
        assertThat(waitFrom(START + 2_000)).isEqualTo(15);
    }

    @Test
    void aBacklogIsCommittedOnceItEnds() {
        for (long now = START; now <= START + 500; now += 50) {
            assertThat(pace.noteRecord(START - 5_000, now)).isTrue();
            assertThat(pace.isDue(now)).isFalse();
        }

        assertThat(waitFrom(START + 500)).isEqualTo(100);
    }

    private long waitFrom(long now) {
        return LongStream.range(0, 10_000)
                .filter(wait -> pace.isDue(now + wait))
                .findFirst()
                .orElseThrow();
    }
}
