package dev.hotboard.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.ranking.Place;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Score;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.SiteRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TopListTest {
    @ParameterizedTest
    @ValueSource(strings = {"null", "{per: writer, max: 1}", "{per: writer, max: 4}", "{per: board, max: 2}"})
    void itShowsAStartOfTheTrueListAndAllOfItUnlessItAsksForARefill(String variety) {
        String rules = "rankings: {top: {score: likes, size: 7, variety: " + variety + "}}";
        RankingRule ranking = SiteRules.parse(rules.getBytes(UTF_8), RankingRules.DEFAULT)
                .scorer("top")
                .orElseThrow()
                .rule();
        Random random = new Random(1);
        Map<String, ListEntry> all = new HashMap<>();
        TopList list = new TopList(ranking, Scope.SITE, 0);
        int refills = 0;

        for (int change = 0; change < 6_000; change++) {
            List<ListEntry> shown = list.top();
            boolean hitsTop = !shown.isEmpty() && random.nextInt(3) == 0;
            String id = hitsTop ? shown.get(random.nextInt(shown.size())).articleId() : "a" + random.nextInt(200);
            ListEntry entry = random.nextInt(4) == 0 ? null : anyEntry(id, random);
            all.compute(id, (same, former) -> entry);
            list.put(id, entry);
            list = random.nextBoolean() ? list : TopList.read(ranking, Scope.SITE, list.toBytes(0, 0));

            List<ListEntry> truth = ranking.order(all.values(), null);
            assertThat(list.top())
                    .isEqualTo(list.needsRefill() ? truth.subList(0, list.top().size()) : truth);
            assertThat(list.held()).hasSizeLessThan(110);
            if (list.needsRefill() && random.nextInt(20) == 0) {
                list = new TopList(ranking, Scope.SITE, 0);
                all.forEach(list::put);
                assertThat(list.needsRefill()).isFalse();
                refills++;
            }
        }
        assertThat(refills).isGreaterThan(3);
    }

    private static ListEntry anyEntry(String id, Random random) {
        String writer = random.nextInt(20) == 0 ? null : "w" + random.nextInt(1 + random.nextInt(60));
        return new ListEntry(
                new Place(new Score(0, random.nextInt(50)), random.nextInt(2), id),
                "b" + random.nextInt(3),
                writer,
                0,
                new long[0]);
    }
}
