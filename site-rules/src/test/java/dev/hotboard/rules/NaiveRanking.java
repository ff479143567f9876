package dev.hotboard.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One random ranking, as YAML and as a slow, direct count that shares no code with the product's. */
public final class NaiveRanking {
    private static final Comparator<String> BYTES =
            (one, other) -> Arrays.compareUnsigned(one.getBytes(UTF_8), other.getBytes(UTF_8));
    private static final Map<EventType, String> BUILT_IN = Map.of(
            EventType.ARTICLE_LIKED,
            "likes",
            EventType.ARTICLE_UNLIKED,
            "likes",
            EventType.COMMENT_CREATED,
            "comments",
            EventType.COMMENT_DELETED,
            "comments",
            EventType.ARTICLE_VIEWED,
            "views");

    /** Of the two declared signals, and the age. */
    private interface Arithmetic {
        double of(double first, double second, double age);
    }

    private record Score(String text, Arithmetic arithmetic) {}

    private static final List<Score> SCORES = List.of(
            new Score("3 * first - second", (first, second, age) -> 3 * first - second),
            new Score("first / 4 + second", (first, second, age) -> first / 4 + second),
            new Score("first / second", (first, second, age) -> first / second),
            new Score("sqrt(first) * max(second, 1)", (first, second, age) -> Math.sqrt(first) * Math.max(second, 1)),
            new Score("(first + second) / (age + 2)", (first, second, age) -> (first + second) / (age + 2)));

    private record Signal(String of, boolean writer, Integer perUser) {
        String yaml() {
            return "{of: %s, writer: %s, perUser: %s}".formatted(of, writer, perUser);
        }
    }

    /** Scores are compared to the precision of a float, since two ways to a faded one round differently. */
    public record Line(
            String id,
            String title,
            String board,
            String writer,
            Instant created,
            double score,
            long first,
            long second) {
        public static Line of(ListedArticle entry) {
            return new Line(
                            entry.id(),
                            entry.title(),
                            entry.boardId(),
                            entry.writerId(),
                            entry.createdAt(),
                            entry.score().doubleValue(),
                            entry.signals().get("first"),
                            entry.signals().get("second"))
                    .rounded();
        }

        private Line rounded() {
            return new Line(id, title, board, writer, created, (float) score, first, second);
        }
    }

    private final List<Signal> signals = new ArrayList<>();
    private final Score score;
    private final String articles;
    private final String events;
    private final Duration halfLife;
    private final int above;
    private final int size;
    private final String varietyPer;
    private final String exceptBoard;

    public NaiveRanking(RandomHistory dice) {
        for (int signal = 0; signal < 2; signal++) {
            signals.add(new Signal(
                    dice.oneOf(List.of("likes", "comments", "views", "stars")),
                    dice.oneOf(List.of(true, false)),
                    dice.oneOfOrNone(List.of(1, 3))));
        }
        score = dice.oneOf(SCORES);
        String calendar = dice.oneOf(List.of("day", "week", "month", "year"));
        List<String> windows = score.text().contains("age") || dice.oneOf(List.of(true, false))
                ? List.of("all", "PT30H", "P4D")
                : List.of("all", calendar);
        articles = score.text().contains("age") ? "P3D" : dice.oneOf(windows);
        events = dice.oneOf(windows);
        boolean mayFade = SCORES.indexOf(score) < 2 && events.equals("all") && !articles.equals(calendar);
        halfLife = mayFade ? dice.oneOfOrNone(List.of(Duration.ofHours(7))) : null;
        above = halfLife == null ? dice.oneOf(List.of(-5, 0, 1)) : 1;
        size = dice.oneOf(List.of(3, 1_000));
        varietyPer = dice.oneOfOrNone(List.of("writer", "board"));
        exceptBoard = dice.oneOf(List.of("c", "none"));
    }

    public String yaml() {
        return """
                signals: {first: %s, second: %s}
                boards: {except: [%s]}
                rankings:
                  random: {score: "%s", articles: %s, events: %s, halfLife: %s, above: %d, size: %d, variety: %s,
                    by: [board, tag, writer]}
                """.formatted(
                        signals.get(0).yaml(),
                        signals.get(1).yaml(),
                        exceptBoard,
                        score.text(),
                        articles,
                        events,
                        halfLife,
                        above,
                        size,
                        varietyPer == null ? null : "{per: " + varietyPer + ", max: 2}");
    }

    /** The history must have no repeats. */
    public List<Line> list(List<Event> history, Instant now, Trial.Filter filter) {
        List<Event> inOrder = history.stream()
                .sorted(Comparator.comparing(Event::occurredAt).thenComparing(Event::eventId, BYTES))
                .toList();
        Set<String> excluded = new HashSet<>();
        for (Event event : ofTypes(inOrder, EventType.USER_EXCLUDED, EventType.USER_RESTORED)) {
            excluded.remove(event.articleId());
            if (event.type() == EventType.USER_EXCLUDED) {
                excluded.add(event.articleId());
            }
        }
        ofTypes(inOrder, EventType.USER_ERASED).forEach(event -> excluded.add(event.articleId()));
        List<Line> all = inOrder.stream().collect(Collectors.groupingBy(Event::articleId)).values().stream()
                .flatMap(ofArticle -> line(ofArticle, now, filter, excluded).stream())
                .sorted(Comparator.comparing((Line line) -> -line.score())
                        .thenComparing(line -> -line.created().toEpochMilli())
                        .thenComparing(Line::id, BYTES))
                .toList();
        Function<Line, String> group = line -> {
            if ("writer".equals(varietyPer) && filter.writerId() == null) {
                return line.writer();
            }
            return "board".equals(varietyPer) && filter.boardId() == null ? line.board() : null;
        };
        return all.stream()
                .filter(line -> group.apply(line) == null
                        || all.stream()
                                        .takeWhile(other -> !other.equals(line))
                                        .filter(other -> group.apply(line).equals(group.apply(other)))
                                        .count()
                                < 2)
                .limit(size)
                .map(Line::rounded)
                .toList();
    }

    private Optional<Line> line(List<Event> inOrder, Instant now, Trial.Filter filter, Set<String> excluded) {
        List<Event> states = ofTypes(inOrder, EventType.ARTICLE_SET, EventType.ARTICLE_UNSET);
        Event created = states.isEmpty()
                ? ofTypes(inOrder, EventType.ARTICLE_CREATED).stream()
                        .findFirst()
                        .orElse(null)
                : states.get(states.size() - 1);
        if (created == null || created.type() == EventType.ARTICLE_UNSET) {
            return Optional.empty();
        }
        Payload.Description text = (Payload.Description) created.payload();
        Instant createdAt = states.isEmpty() ? created.occurredAt() : text.createdAt();
        String writer = text.writerId();
        for (Event edit : states.isEmpty() ? ofTypes(inOrder, EventType.ARTICLE_UPDATED) : List.<Event>of()) {
            text = (Payload.Description) edit.payload();
            writer = text.writerId() == null ? writer : text.writerId();
        }
        List<Event> switches = ofTypes(inOrder, EventType.ARTICLE_HIDDEN, EventType.ARTICLE_UNHIDDEN);
        if (!ofTypes(inOrder, EventType.ARTICLE_DELETED).isEmpty()
                || (!switches.isEmpty() && switches.get(switches.size() - 1).type() == EventType.ARTICLE_HIDDEN)
                || excluded.contains(writer)
                || text.boardId().equals(exceptBoard)
                || !isIn(articles, createdAt, now)
                || (filter.boardId() != null && !filter.boardId().equals(text.boardId()))
                || (filter.writerId() != null && !filter.writerId().equals(writer))
                || (filter.tag() != null && !text.tags().contains(filter.tag()))) {
            return Optional.empty();
        }
        long[] counts = new long[2];
        double[] values = new double[2];
        for (int n = 0; n < 2; n++) {
            for (Map.Entry<Instant, Long> worth :
                    worthByTime(inOrder, signals.get(n), writer, excluded).entrySet()) {
                if (isIn(events, worth.getKey(), now)) {
                    double age = (double) Duration.between(worth.getKey(), now).toMillis();
                    counts[n] += worth.getValue();
                    values[n] +=
                            worth.getValue() * (halfLife == null ? 1 : StrictMath.pow(2, -age / halfLife.toMillis()));
                }
            }
        }
        double hours = Math.max(0, now.getEpochSecond() / 60 * 60_000 - createdAt.toEpochMilli()) / 3_600_000.0;
        double value = score.arithmetic().of(values[0], values[1], hours) + 0.0;
        boolean listed =
                Double.isFinite(value) && value > above && (events.equals("all") || counts[0] != 0 || counts[1] != 0);
        return Optional.of(new Line(
                        created.articleId(),
                        text.title(),
                        text.boardId(),
                        writer,
                        createdAt,
                        value,
                        counts[0],
                        counts[1]))
                .filter(line -> listed);
    }

    /** Recounts the capped total after each event, and takes the difference. */
    private static Map<Instant, Long> worthByTime(
            List<Event> inOrder, Signal signal, String writer, Set<String> excluded) {
        Map<String, Event> holding = new HashMap<>();
        for (Event event : inOrder) {
            if (event.payload() instanceof Payload.Signal named && named.name().equals(signal.of())) {
                holding.put(named.key() == null ? event.eventId() : "key " + named.key(), event);
            } else if (signal.of().equals(BUILT_IN.get(event.type()))) {
                holding.put(event.eventId(), event);
            }
        }
        Map<String, Long> byUser = new HashMap<>();
        Map<Instant, Long> worth = new TreeMap<>();
        long before = 0;
        for (Event event : holding.values().stream()
                .sorted(Comparator.comparing(Event::countsAt).thenComparing(Event::eventId, BYTES))
                .toList()) {
            Payload.Engagement amount = event.payload() instanceof Payload.Signal named
                    ? named.amount()
                    : (Payload.Engagement) event.payload();
            boolean removal = event.type() == EventType.ARTICLE_UNLIKED || event.type() == EventType.COMMENT_DELETED;
            if (!excluded.contains(amount.userId())
                    && (signal.writer()
                            || amount.userId() == null
                            || !amount.userId().equals(writer))) {
                byUser.merge(amount.userId(), removal ? -1 : amount.count(), Long::sum);
            }
            long total = byUser.entrySet().stream()
                    .mapToLong(user -> user.getKey() == null || signal.perUser() == null
                            ? user.getValue()
                            : Math.max(0, Math.min(signal.perUser(), user.getValue())))
                    .sum();
            worth.merge(event.countsAt(), total - before, Long::sum);
            before = total;
        }
        return worth;
    }

    private static boolean isIn(String window, Instant moment, Instant now) {
        ZonedDateTime then = moment.atZone(RandomHistory.ZONE);
        ZonedDateTime today = now.atZone(RandomHistory.ZONE);
        return !moment.isAfter(now)
                && switch (window) {
                    case "all", "year" -> true;
                    case "day" -> then.getDayOfYear() == today.getDayOfYear();
                    case "week" ->
                        then.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR) == today.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
                    case "month" -> then.getMonth() == today.getMonth();
                    default ->
                        moment.toEpochMilli()
                                >= now.getEpochSecond() / 60 * 60_000
                                        - Duration.parse(window).toMillis();
                };
    }

    private static List<Event> ofTypes(List<Event> events, EventType... types) {
        return events.stream()
                .filter(event -> List.of(types).contains(event.type()))
                .toList();
    }
}
