package dev.hotboard.query.score;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.lists.Scope;
import dev.hotboard.query.score.Explanation.Standing;
import dev.hotboard.ranking.Place;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Score;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.SiteRules;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContenderTest {
    private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");
    private static final SiteRules RULES = SiteRules.parse("""
            rankings:
              one: {score: likes, size: 1}
              two: {score: likes, size: 2}
              above: {score: likes, size: 2, above: 2.5}
              varied: {score: likes, size: 2, variety: {per: board, max: 1}}
            """.getBytes(UTF_8), RankingRules.DEFAULT);
    private static final List<ListEntry> LIST = List.of(entry("m", 10, 0, "b"));

    @ParameterizedTest
    @CsvSource({"z,1,6", "a,-1,7", "a,0,6", "z,0,7"})
    void aTieIsEnoughOnlyForTheNewerArticleOrTheLowerId(String id, int newerByMillis, int points) {
        assertThat(contender("one", entry(id, 4, newerByMillis, "b")).standingIn(LIST, Scope.SITE))
                .isEqualTo(lacking(points));
    }

    @ParameterizedTest
    @CsvSource({"two,0,1", "two,-3,4", "above,0,3"})
    void aFreePlaceTakesAScoreAboveTheBar(String ranking, long score, int points) {
        assertThat(contender(ranking, entry("a", score, 0, "b")).standingIn(LIST, Scope.SITE))
                .isEqualTo(lacking(points));
    }

    @Test
    void underVarietyItMustPassOneOfItsOwnKindExceptInTheirOwnList() {
        Contender alike = contender("varied", entry("z", 0, 0, "b"));

        assertThat(alike.standingIn(LIST, Scope.SITE)).isEqualTo(lacking(11));
        assertThat(alike.standingIn(LIST, Scope.ofBoard("b"))).isEqualTo(lacking(1));
        assertThat(contender("varied", entry("z", 0, 0, "c")).standingIn(LIST, Scope.SITE))
                .isEqualTo(lacking(1));
    }

    private static Contender contender(String ranking, ListEntry entry) {
        return new Contender(RULES.scorer(ranking).orElseThrow(), entry, NOON);
    }

    private static ListEntry entry(String id, long score, int newerByMillis, String board) {
        Score key = RULES.scorer("one").orElseThrow().keyOfReleased(new Score(score, 0));
        return new ListEntry(
                new Place(key, NOON.toEpochMilli() + newerByMillis, id), board, null, 0, new long[] {score, 0, 0});
    }

    private static Standing lacking(int points) {
        return new Standing(null, BigInteger.valueOf(points));
    }
}
