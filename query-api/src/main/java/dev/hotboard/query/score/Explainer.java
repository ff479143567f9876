package dev.hotboard.query.score;

import static java.util.Objects.requireNonNull;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.lists.Scope;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedList;
import dev.hotboard.query.score.Explanation.InRanking;
import dev.hotboard.query.score.Explanation.Obstacle;
import dev.hotboard.query.score.Explanation.Standing;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.Weights;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.Formula;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Minutes;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SignalCounts;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.rules.Window;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Sets one created article's counts beside the lists that it could be in.
 *
 * @param date that of the dated rankings; the others are as of now
 */
record Explainer(
        String id,
        ArticleFacts facts,
        boolean isRanked,
        SignalCounts sums,
        SiteRules rules,
        LocalDate date,
        Instant now) {
    private static final int MILLIS_DIGITS = 3;

    /** The site's list, and then the article's others. */
    List<ListRequest> listsOf(Scorer scorer) {
        List<Scope> scopes = Scope.of(facts, rules, scorer.rule());
        return (scopes.isEmpty() ? List.of(Scope.SITE) : scopes)
                .stream()
                        .map(scope -> ListRequest.of(scorer.rule(), date, scope))
                        .toList();
    }

    /** Takes the lists of {@link #listsOf} in their order. */
    InRanking inRanking(Scorer scorer, List<ServedList> lists) {
        LocalDate period = scorer.rule().periodOf(date);
        Instant asOf = lists.get(0).asOf();
        long minute = Minutes.of(asOf == null ? now : asOf);
        ListEntry entry = scorer.entryOf(id, facts, sums, period, minute);
        Obstacle obstacle = obstacleIn(scorer, period, minute, entry);

        Map<Scope, Standing> standings = new HashMap<>();
        if (obstacle == null && entry != null) {
            Contender contender = new Contender(scorer, entry, now);
            for (ServedList list : lists) {
                Scope scope = list.request().scopes().get(0);
                standings.put(scope, contender.standingIn(list.entries(now), scope));
            }
        }

        long[] counts = scorer.countsIn(sums, period);
        Formula formula = scorer.rule().score();
        Map<String, Long> signals = new LinkedHashMap<>();
        formula.signals()
                .forEach(signal -> signals.put(signal, counts[scorer.signals().indexOf(signal)]));
        return new InRanking(
                entry == null ? null : scorer.scoreOf(entry, now.toEpochMilli()),
                builtIn(counts),
                obstacle,
                standings.getOrDefault(Scope.SITE, Standing.EXCLUDED),
                standings.getOrDefault(Scope.ofBoard(text().boardId()), Standing.EXCLUDED),
                standingsBy(Dimension.TAG, standings),
                standingsBy(Dimension.WRITER, standings).values().stream()
                        .findAny()
                        .orElse(null),
                formula.toString(),
                scorer.termsOf(facts, sums, period, minute, now.toEpochMilli()),
                signals,
                formula.usesAge() ? Scorer.ageOf(facts.createdAt(), minute) : null,
                formula.usesCreated() ? BigDecimal.valueOf(facts.createdAt(), MILLIS_DIGITS) : null,
                asOf);
    }

    Explanation explain(Map<String, InRanking> rankings) {
        // Rules that define every daily ranking anew keep no counts by day.
        Scorer byDay = rules.scorers().stream()
                .filter(scorer -> scorer.rule().events() == Window.Calendar.DAY)
                .findFirst()
                .or(() -> rules.scorer("active"))
                .orElseThrow();
        Counts counts = builtIn(byDay.countsIn(sums, byDay.rule().periodOf(date)));
        Weights weights = rules.settings().weights();
        return new Explanation(
                id,
                text().title(),
                text().boardId(),
                text().url(),
                Instant.ofEpochMilli(facts.createdAt()),
                date,
                counts,
                new Counts(weights.like(), weights.comment(), weights.view()),
                new Counts(
                        counts.likes() * weights.like(),
                        counts.comments() * weights.comment(),
                        weights.points(new Counts(0, 0, counts.views()))),
                weights.points(counts),
                rankings);
    }

    private @Nullable Obstacle obstacleIn(
            Scorer scorer, @Nullable LocalDate period, long minute, @Nullable ListEntry entry) {
        if (facts.core().hidden()) {
            return Obstacle.HIDDEN;
        }
        if (facts.writerExcluded()) {
            return Obstacle.WRITER_EXCLUDED;
        }
        if (!isRanked) {
            return Obstacle.UNRANKED_BOARD;
        }
        if (!scorer.admits(facts.createdAt(), period, minute)) {
            return scorer.rule().articles() == Window.Calendar.DAY
                    ? Obstacle.NOT_CREATED_TODAY
                    : Obstacle.OUTSIDE_WINDOW;
        }
        if (now.toEpochMilli() >= scorer.expiryOf(period)) {
            return Obstacle.EXPIRED;
        }
        return entry == null ? Obstacle.UNDEFINED_SCORE : null;
    }

    private Description text() {
        return requireNonNull(facts.core().description());
    }

    private static Map<String, Standing> standingsBy(Dimension by, Map<Scope, Standing> standings) {
        Map<String, Standing> byId = new TreeMap<>();
        standings.forEach((scope, standing) -> {
            if (scope.by() == by) {
                byId.put(scope.id(), standing);
            }
        });
        return byId;
    }

    private static Counts builtIn(long[] counts) {
        return new Counts(counts[0], counts[1], counts[2]);
    }
}
