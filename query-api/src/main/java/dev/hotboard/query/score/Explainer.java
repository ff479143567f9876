package dev.hotboard.query.score;

import dev.hotboard.projection.StoredList;
import dev.hotboard.query.score.Explanation.InRanking;
import dev.hotboard.query.score.Explanation.Standing;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.Exclusion;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import dev.hotboard.ranking.Weights;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Sets one article's tally beside the lists that it could be in. */
record Explainer(Tally tally, Instant createdAt, Description article, RankingRules rules, Instant now) {
    /** For each ranking, the site's list and then the board's. */
    List<ListId> lists() {
        return Arrays.stream(Ranking.values())
                .map(ranking -> new ListId(ranking, today(), null))
                .flatMap(site -> Stream.of(site, site.on(article.boardId())))
                .toList();
    }

    /** Takes the {@link #lists} in their order. */
    Explanation explain(List<StoredList> stored) {
        Map<String, InRanking> rankings = new LinkedHashMap<>();
        for (int i = 0; i < stored.size(); i += 2) {
            rankings.put(stored.get(i).id().ranking().label(), inRanking(stored.get(i), stored.get(i + 1)));
        }
        Weights weights = rules.weights();
        Counts counts = tally.countsIn(new ListId(Ranking.ACTIVE, today(), null));
        return new Explanation(
                tally.articleId(),
                article.title(),
                article.boardId(),
                createdAt,
                today(),
                counts,
                new Counts(weights.like(), weights.comment(), weights.view()),
                new Counts(
                        counts.likes() * weights.like(),
                        counts.comments() * weights.comment(),
                        weights.points(new Counts(0, 0, counts.views()))),
                weights.points(counts),
                rankings);
    }

    private InRanking inRanking(StoredList site, StoredList board) {
        Ranking ranking = site.id().ranking();
        Counts counts = tally.countsIn(site.id());
        Number score;
        if (ranking.isDated()) {
            score = rules.weights().points(counts);
        } else {
            score = tally.trendingScore(now);
        }
        Exclusion exclusion = tally.exclusionFrom(site.id());
        if (exclusion != null) {
            return new InRanking(score, counts, exclusion, Standing.EXCLUDED, Standing.EXCLUDED);
        }
        Contender contender = new Contender(tally.articleId(), createdAt, ranking, score);
        return new InRanking(
                score,
                counts,
                null,
                contender.standingIn(site.entries(now), rules.topSize()),
                contender.standingIn(board.entries(now), rules.topSize()));
    }

    private LocalDate today() {
        return rules.dateOf(now);
    }
}
