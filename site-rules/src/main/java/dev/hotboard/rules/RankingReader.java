package dev.hotboard.rules;

import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads and checks the options of one ranking.
 *
 * @param signals those that its formula may use
 * @param settings give the defaults of {@code size} and {@code keep}
 */
record RankingReader(Set<String> signals, RankingRules settings) {
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]{0,31}");
    private static final int MAX_SIZE = 1_000;

    /** Keeps every faded score finite. */
    private static final double MAX_FADING_WEIGHT = 1e15;

    private static final Duration LONGEST_WINDOW = Duration.ofDays(366);
    private static final Duration LONGEST_KEEP = Duration.ofDays(36_500);

    RankingRule read(String name, Options options) {
        if (!NAME.matcher(name).matches()) {
            throw options.refusal(
                    "the name must be a lower-case letter and then up to 31 lower-case letters, digits and dashes");
        }
        options.allowing("score", "articles", "events", "halfLife", "above", "size", "by", "variety", "keep", "title");
        RankingRule ranking = new RankingRule(
                name,
                options.text("title").orElse(name),
                formula(options),
                window(options, "articles"),
                window(options, "events"),
                options.duration(
                                "halfLife",
                                Duration.ofSeconds(1),
                                LONGEST_KEEP,
                                "an ISO 8601 duration of a second or more, such as PT6H")
                        .orElse(null),
                options.number("above").orElse(0.0),
                options.integer("size", 1, MAX_SIZE).map(Math::toIntExact).orElse(settings.topSize()),
                options.list("by").orElse(List.of(Dimension.BOARD.label())).stream()
                        .map(text -> options.choice("by", text, List.of(Dimension.values())))
                        .collect(Collectors.toUnmodifiableSet()),
                options.has("variety") ? variety(options.child("variety")) : null,
                options.duration(
                                "keep",
                                Duration.ZERO,
                                LONGEST_KEEP,
                                "an ISO 8601 duration of up to 36500 days, such as P400D")
                        .orElse(Duration.ofDays(settings.retentionDays())));
        requireConsistent(ranking, options);
        return ranking;
    }

    private Formula formula(Options options) {
        String text = options.text("score").orElseThrow(() -> options.missing("score"));
        try {
            return FormulaParser.parse(text, signals);
        } catch (InvalidRulesException wrong) {
            throw options.refusalOf("score", "score " + wrong.getMessage());
        }
    }

    private static Window window(Options options, String name) {
        String text = options.text(name).orElse("all");
        if (text.equalsIgnoreCase("all")) {
            return Window.ALL;
        }
        for (Window.Calendar unit : Window.Calendar.values()) {
            if (unit.name().equalsIgnoreCase(text)) {
                return unit;
            }
        }
        String expected =
                "all, day, week, month, year, or an ISO 8601 duration from a minute to 366 days such as PT24H or P30D";
        return new Window.Rolling(options.duration(name, Duration.ofMinutes(1), LONGEST_WINDOW, expected)
                .orElseThrow());
    }

    private static RankingRule.Variety variety(Options options) {
        options.allowing("per", "max");
        String per = options.text("per").orElseThrow(() -> options.missing("per"));
        long max = options.integer("max", 1, MAX_SIZE).orElseThrow(() -> options.missing("max"));
        return new RankingRule.Variety(
                options.choice("per", per, List.of(Dimension.WRITER, Dimension.BOARD)), (int) max);
    }

    private static void requireConsistent(RankingRule ranking, Options options) {
        Window articles = ranking.articles();
        Window events = ranking.events();
        if (ranking.isDated()
                && !articles.equals(events)
                && !articles.equals(Window.ALL)
                && !events.equals(Window.ALL)) {
            throw options.refusal(
                    "if one of articles and events is a calendar window, the other must be the same or all");
        }
        if (ranking.score().usesAge() && !(articles instanceof Window.Rolling)) {
            throw options.refusalOf("score", "score uses age, so articles must be a duration such as P7D");
        }
        if (ranking.halfLife() != null && !ranking.score().isWeightedSum()) {
            throw options.refusal(
                    "halfLife needs a score that is a weighted sum of signals, such as 3 * likes + views");
        }
        Formula score = ranking.score();
        if (ranking.halfLife() != null
                && score.signals().stream().anyMatch(signal -> Math.abs(score.weightOf(signal)) > MAX_FADING_WEIGHT)) {
            throw options.refusal("halfLife needs weights of at most 1e15");
        }
        if (ranking.halfLife() != null && (ranking.isDated() || !events.equals(Window.ALL))) {
            throw options.refusal("halfLife needs events to be all, and articles to be no calendar window");
        }
    }
}
