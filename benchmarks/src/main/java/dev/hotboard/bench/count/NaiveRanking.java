package dev.hotboard.bench.count;

import dev.hotboard.events.Payload;
import dev.hotboard.lists.Scope;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Dimension;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One ranking, which scores every article from all of its events and sorts them all. */
final class NaiveRanking {
    private static final Comparator<Line> BEST_FIRST = Comparator.comparingDouble(Line::score)
            .thenComparing(line -> line.facts().createdAt())
            .reversed()
            .thenComparing(line -> line.facts().id(), NaiveArticle.BY_BYTES);

    private final String name;
    private final NaiveFormula formula;
    private final Map<String, NaiveSignal> signals = new HashMap<>();
    private final NaiveWindow articles;
    private final NaiveWindow events;
    private final double halfLifeMillis;
    private final double above;
    private final int size;
    private final List<String> by;
    private final Section variety;

    NaiveRanking(String name, Section options, Section declaredSignals, RankingRules settings) {
        this.name = name;
        this.formula = new NaiveFormula(options.text("score").orElseThrow());
        Stream.concat(Stream.of("likes", "comments", "views"), formula.signals().stream())
                .forEach(signal -> signals.put(signal, NaiveSignal.read(signal, declaredSignals.child(signal))));
        this.articles = NaiveWindow.read(options.text("articles"), settings.zone());
        this.events = NaiveWindow.read(options.text("events"), settings.zone());
        this.halfLifeMillis = options.text("halfLife")
                .map(text -> (double) Duration.parse(text).toMillis())
                .orElse(Double.POSITIVE_INFINITY);
        this.above = options.text("above").map(Double::valueOf).orElse(0.0);
        this.size = options.text("size").map(Integer::valueOf).orElse(settings.topSize());
        this.by = options.list("by").orElse(List.of("board"));
        this.variety = options.child("variety");
    }

    boolean dependsOnMinute() {
        return articles.length() != null || events.length() != null;
    }

    boolean fades() {
        return Double.isFinite(halfLifeMillis);
    }

    /** Every list that one of the articles could be in, even if it is empty. */
    Map<ListRequest, List<Line>> lists(List<NaiveArticle> all, Instant asOf, Instant fadedAt) {
        Map<ListRequest, List<Line>> lists = new LinkedHashMap<>();
        for (NaiveArticle article : all) {
            for (LocalDate period : periodsOf(article)) {
                Optional<Line> line = line(article, period, asOf, fadedAt);
                for (Scope scope : scopesOf(article)) {
                    ListRequest list =
                            new ListRequest(name, period.equals(NaiveWindow.UNDATED) ? null : period, List.of(scope));
                    line.ifPresent(lists.computeIfAbsent(list, unused -> new ArrayList<>())::add);
                }
            }
        }
        lists.replaceAll((list, candidates) -> best(candidates, list.scopes().get(0)));
        return lists;
    }

    private List<LocalDate> periodsOf(NaiveArticle article) {
        return events.isCalendar() && articles.isAll()
                ? article.engagement().stream()
                        .map(event -> events.periodOf(event.countsAt()))
                        .distinct()
                        .toList()
                : List.of(articles.periodOf(article.createdAt()));
    }

    private List<Scope> scopesOf(NaiveArticle article) {
        List<Scope> scopes = new ArrayList<>(List.of(Scope.SITE));
        if (by.contains("board")) {
            scopes.add(new Scope(Dimension.BOARD, article.text().boardId()));
        }
        if (by.contains("tag")) {
            article.text().tags().forEach(tag -> scopes.add(new Scope(Dimension.TAG, tag)));
        }
        String writerId = article.writerId();
        if (by.contains("writer") && writerId != null) {
            scopes.add(new Scope(Dimension.WRITER, writerId));
        }
        return scopes;
    }

    private Optional<Line> line(NaiveArticle article, LocalDate period, Instant asOf, Instant fadedAt) {
        Map<String, Long> counts = new HashMap<>();
        Map<String, Double> variables = new HashMap<>();
        signals.forEach((signal, rule) -> {
            counts.put(signal, 0L);
            variables.put(signal, 0.0);
            rule.forEachWorth(article, (time, worth) -> {
                if (events.holds(time, period, asOf)) {
                    double halvings = (double) (fadedAt.toEpochMilli() - time.toEpochMilli()) / halfLifeMillis;
                    counts.merge(signal, worth, Long::sum);
                    variables.merge(signal, (double) worth * (fades() ? Math.pow(2, -halvings) : 1), Double::sum);
                }
            });
        });
        long createdAt = article.createdAt().toEpochMilli();
        variables.put("created", (double) createdAt / 1_000);
        variables.put("age", (double) Math.max(0, asOf.toEpochMilli() - createdAt) / 3_600_000);
        double score = formula.valueOf(variables);
        boolean isActive =
                events.isAll() || formula.signals().stream().anyMatch(signal -> counts.getOrDefault(signal, 0L) != 0);
        boolean isListed = isActive && score > above && articles.holds(article.createdAt(), period, asOf);
        if (!isListed) {
            return Optional.empty();
        }
        Payload.Description text = article.text();
        return Optional.of(new Line(
                new Line.Facts(
                        article.id(), text.boardId(), article.writerId(), article.createdAt(), Map.copyOf(counts)),
                score,
                new ArticleCard(text.title(), text.url(), text.tags())));
    }

    private List<Line> best(List<Line> candidates, Scope scope) {
        Dimension per = variety.text("per")
                .map(text -> text.equals("writer") ? Dimension.WRITER : Dimension.BOARD)
                .orElse(null);
        int most = per == scope.by()
                ? size
                : variety.text("max").map(Integer::valueOf).orElse(size);
        Map<String, Integer> taken = new HashMap<>();
        List<Line> best = new ArrayList<>();
        candidates.sort(BEST_FIRST);
        for (Line line : candidates) {
            String group = per == Dimension.WRITER
                    ? line.facts().writerId()
                    : line.facts().boardId();
            if (best.size() < size && (group == null || taken.merge(group, 1, Integer::sum) <= most)) {
                best.add(line);
            }
        }
        return best;
    }
}
