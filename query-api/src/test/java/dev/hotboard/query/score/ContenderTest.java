package dev.hotboard.query.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.query.score.Explanation.Standing;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.Ranking;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContenderTest {
    private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");

    @ParameterizedTest
    @CsvSource({"z,1,6", "a,-1,7", "a,0,6", "z,0,7"})
    void aTieIsEnoughOnlyForTheNewerArticleOrTheLowerId(String id, int newerByMillis, int points) {
        Contender contender = new Contender(id, NOON.plusMillis(newerByMillis), Ranking.DAILY, 4L);
        assertThat(contender.standingIn(listEndingAt(10L), 1)).isEqualTo(lacking(points));
    }

    @ParameterizedTest
    @CsvSource({"0,1", "-3,4"})
    void aFreePlaceInADatedListTakesAScoreAboveZero(long score, int points) {
        assertThat(new Contender("a", NOON, Ranking.ACTIVE, score).standingIn(listEndingAt(10L), 2))
                .isEqualTo(lacking(points));
    }

    @ParameterizedTest
    @CsvSource({"0.25,2,1", "-0.5,2,1", "-0.75,2,2", "1.25,1,2"})
    void trendingAsksForWholePointsUpToTheCutOrTheLastEntry(double score, int topSize, int points) {
        assertThat(new Contender("z", NOON, Ranking.TRENDING, score).standingIn(listEndingAt(2.5), topSize))
                .isEqualTo(lacking(points));
    }

    private static List<Entry> listEndingAt(Number score) {
        return List.of(new Entry(1, "m", "t", "b", null, NOON, score, Counts.ZERO));
    }

    private static Standing lacking(int points) {
        return new Standing(null, BigInteger.valueOf(points));
    }
}
