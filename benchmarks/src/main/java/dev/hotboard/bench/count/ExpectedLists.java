package dev.hotboard.bench.count;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.hotboard.events.Event;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Weights;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every list of a history under some rules. A list with a rolling window is counted anew for each minute. */
public final class ExpectedLists {
    private static final double ROUNDING = 1e-6;
    private static final String BUILT_IN = """
            daily: {score: %1$s, articles: day, events: day}
            active: {score: %1$s, events: day}
            weekly: {score: %1$s, events: week}
            trending: {score: %1$s, halfLife: %2$s, above: %3$s}
            """;

    private final List<NaiveArticle> articles;
    private final Instant fadedAt;
    private final Map<String, NaiveRanking> rankings = new LinkedHashMap<>();
    private final Map<ListRequest, List<Line>> timeless;
    private final Map<Instant, Map<ListRequest, List<Line>>> byMinute = new HashMap<>();

    /**
     * Counts the lists that do not depend on the minute.
     *
     * @param rules YAML or JSON; empty for the built-in rankings alone
     */
    public ExpectedLists(List<Event> history, String rules, RankingRules settings, Instant fadedAt) {
        Section file = Section.parse(rules);
        Weights weights = settings.weights();
        String score =
                weights.like() + " * likes + " + weights.comment() + " * comments + " + weights.view() + " * views";
        Section builtIn = Section.parse(BUILT_IN.formatted(score, settings.halfLife(), Math.nextDown(0.5)));
        for (Section section : List.of(builtIn, file.child("rankings"))) {
            for (String name : section.names()) {
                rankings.put(name, new NaiveRanking(name, section.child(name), file.child("signals"), settings));
            }
        }
        Optional<List<String>> only = file.child("boards").list("only");
        Set<String> except = new HashSet<>(settings.unrankedBoards());
        file.child("boards").list("except").ifPresent(except::addAll);
        this.articles = history.stream().collect(groupingBy(Event::articleId)).values().parallelStream()
                .flatMap(events -> NaiveArticle.of(events).stream())
                .filter(article -> !except.contains(article.text().boardId()))
                .filter(article ->
                        only.isEmpty() || only.get().contains(article.text().boardId()))
                .toList();
        this.fadedAt = fadedAt;
        this.timeless = count(false, fadedAt);
    }

    /** The instant for which scores with a half-life are expected. */
    public Instant fadedAt() {
        return fadedAt;
    }

    /** The lists that do not depend on the minute. */
    public List<ListRequest> timelessLists() {
        return List.copyOf(timeless.keySet());
    }

    /** The others. It counts them for this minute and the next two, so that no measurement waits for that. */
    public List<ListRequest> rollingLists(Instant now) {
        Instant minute = now.truncatedTo(ChronoUnit.MINUTES);
        byMinute.keySet().removeIf(minute::isAfter);
        IntStream.of(1, 2).forEach(later -> rolling(minute.plus(Duration.ofMinutes(later))));
        return List.copyOf(rolling(minute).keySet());
    }

    /**
     * A list, best first.
     *
     * @param asOf null unless the list depends on the minute
     */
    public List<Line> lines(ListRequest list, @Nullable Instant asOf) {
        return requireNonNull((asOf == null ? timeless : rolling(asOf)).get(list));
    }

    /**
     * How the served list is wrong, if it is. Scores may differ by rounding, and under a half-life so may the order of
     * those that tie.
     */
    public Optional<String> difference(ListRequest list, @Nullable Instant asOf, List<Line> served, boolean withTexts) {
        List<Line> expected = lines(list, asOf);
        if (served.size() != expected.size()) {
            return Optional.of(list + " has " + served.size() + " entries instead of " + expected.size());
        }
        Function<Line, Object> exact = line -> withTexts ? List.of(line.facts(), line.text()) : line.facts();
        boolean isReordered = requireNonNull(rankings.get(list.ranking())).fades()
                && new HashSet<>(served.stream().map(exact).toList())
                        .containsAll(expected.stream().map(exact).toList());
        for (int rank = 0; rank < served.size(); rank++) {
            Line found = served.get(rank);
            Line wanted = expected.get(rank);
            boolean isClose = Math.abs(found.score() - wanted.score()) <= ROUNDING * Math.abs(wanted.score());
            if (!isClose || !(isReordered || exact.apply(found).equals(exact.apply(wanted)))) {
                return Optional.of(list + " has " + found + " at rank " + (rank + 1) + " instead of " + wanted);
            }
        }
        return Optional.empty();
    }

    private Map<ListRequest, List<Line>> rolling(Instant minute) {
        return byMinute.computeIfAbsent(minute, asOf -> count(true, asOf));
    }

    private Map<ListRequest, List<Line>> count(boolean dependOnMinute, Instant asOf) {
        Map<ListRequest, List<Line>> lists = new LinkedHashMap<>();
        rankings.values().parallelStream()
                .filter(ranking -> ranking.dependsOnMinute() == dependOnMinute)
                .map(ranking -> ranking.lists(articles, asOf, fadedAt))
                .forEachOrdered(lists::putAll);
        return lists;
    }
}
