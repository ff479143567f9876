package dev.hotboard.rules;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.rules.ArticleHistory.Visible;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The list that one ranking of some rules gives for a history, which is held in memory. */
public final class Trial {
    private static final Comparator<Scored> BEST_FIRST = Comparator.comparing(Scored::score, Trial::compare)
            .thenComparing(scored -> scored.article().createdAt())
            .reversed()
            .thenComparing(scored -> scored.article().id(), Step.BY_BYTES);

    /** Which articles to look at. Each part that is not null narrows it. */
    public record Filter(
            @Nullable String boardId,
            @Nullable String tag,
            @Nullable String writerId) {
        private boolean admits(Visible article) {
            return (boardId == null || boardId.equals(article.description().boardId()))
                    && (tag == null || article.description().tags().contains(tag))
                    && (writerId == null || writerId.equals(article.writerId()));
        }
    }

    /**
     * A whole list.
     *
     * @param date null unless the ranking has a calendar window
     * @param asOf the last whole minute
     */
    public record Result(
            String ranking,
            @Nullable LocalDate date,
            @Nullable String boardId,
            Instant asOf,
            List<ListedArticle> articles) {}

    /**
     * One line of a list. The counts are those of the ranking's window.
     *
     * @param signals the count of each signal in the formula
     */
    public record ListedArticle(
            int rank,
            String id,
            String title,
            String boardId,
            Instant createdAt,
            Number score,
            long likes,
            long comments,
            long views,
            Map<String, Long> signals,
            @Nullable String url,
            @Nullable String writerId,
            List<String> tags) {}

    private record Scored(Visible article, ArticleHistory history, Number score) {}

    private final SiteRules rules;
    private final RankingRule ranking;
    private final Map<String, ArticleHistory> histories = new HashMap<>();

    /** @throws InvalidRulesException if the rules have no such ranking */
    public Trial(SiteRules rules, String ranking) {
        this.rules = rules;
        this.ranking = rules.ranking(ranking);
    }

    /** Takes events in any order, and drops repeats. */
    public void add(Event event) {
        histories.computeIfAbsent(event.articleId(), id -> new ArticleHistory()).add(event);
    }

    /** Lists the articles that were created by then, as all events describe them, with the signals that count by then. */
    public Result at(Instant now, Filter filter) {
        Scorer scorer = new Scorer(ranking, now.atZone(rules.zone()));
        List<Scored> order = new ArrayList<>();
        for (ArticleHistory history : histories.values()) {
            history.visible()
                    .filter(article -> !article.createdAt().isAfter(now)
                            && filter.admits(article)
                            && rules.ranksBoard(article.description().boardId()))
                    .ifPresent(article -> scorer.score(
                                    article.createdAt(), steps(ranking.score().signals(), article, history, now))
                            .ifPresent(score -> order.add(new Scored(article, history, score))));
        }
        order.sort(BEST_FIRST);
        List<ListedArticle> entries = new ArrayList<>();
        Map<String, Integer> taken = new HashMap<>();
        for (Scored next : order) {
            if (entries.size() < ranking.size() && isWithinVariety(next.article(), filter, taken)) {
                entries.add(entry(entries.size() + 1, next, scorer, now));
            }
        }
        return new Result(
                ranking.name(),
                ranking.isDated() ? scorer.asOf().toLocalDate() : null,
                filter.boardId(),
                scorer.asOf().toInstant(),
                entries);
    }

    private Map<String, List<Step>> steps(
            List<String> signals, Visible article, ArticleHistory history, Instant until) {
        Map<String, List<Step>> steps = new LinkedHashMap<>();
        for (String name : signals) {
            SignalRule signal = rules.signal(name);
            steps.put(
                    name,
                    signal.apply(history.steps(signal.source()), article.writerId()).stream()
                            .filter(step -> !step.countsAt().isAfter(until))
                            .toList());
        }
        return steps;
    }

    /** Counts the article for its writer or board. The limit does not apply within that writer's or board's own list. */
    private boolean isWithinVariety(Visible article, Filter filter, Map<String, Integer> taken) {
        RankingRule.Variety variety = ranking.variety();
        if (variety == null) {
            return true;
        }
        boolean perWriter = variety.per() == Dimension.WRITER;
        String group = perWriter ? article.writerId() : article.description().boardId();
        boolean isOwnList = (perWriter ? filter.writerId() : filter.boardId()) != null;
        return group == null || isOwnList || taken.merge(group, 1, Integer::sum) <= variety.max();
    }

    private ListedArticle entry(int rank, Scored scored, Scorer scorer, Instant now) {
        Visible article = scored.article();
        Payload.Description text = article.description();
        Map<String, Long> signals = new LinkedHashMap<>();
        steps(ranking.score().signals(), article, scored.history(), now)
                .forEach((name, steps) -> signals.put(name, scorer.count(steps)));
        List<Long> builtIn = steps(SignalRule.BUILT_IN, article, scored.history(), now).values().stream()
                .map(scorer::count)
                .toList();
        return new ListedArticle(
                rank,
                article.id(),
                text.title(),
                text.boardId(),
                article.createdAt(),
                scored.score(),
                builtIn.get(0),
                builtIn.get(1),
                builtIn.get(2),
                signals,
                text.url(),
                article.writerId(),
                text.tags());
    }

    /** All scores of a ranking are of one kind. */
    private static int compare(Number one, Number other) {
        return one instanceof BigInteger exact
                ? exact.compareTo((BigInteger) other)
                : Double.compare(one.doubleValue(), other.doubleValue());
    }
}
