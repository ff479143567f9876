package dev.hotboard.bench.count;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.bench.BenchCommand;
import dev.hotboard.bench.workload.Shape;
import dev.hotboard.bench.workload.Synthetic;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.lists.Scope;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.rules.Trial;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The product's own trial stands in for what a ranker would serve. */
class ExpectedListsTest {
    private static final Instant NOW = Instant.parse("2026-03-01T23:59:00Z");
    private static final List<Event> EVENTS =
            Synthetic.events(Shape.standard(5_000).withSignals(), NOW);
    private static final String RULES = readRules();
    private static final SiteRules PARSED = SiteRules.parse(RULES.getBytes(UTF_8), RankingRules.DEFAULT);
    private static final ExpectedLists EXPECTED = new ExpectedLists(EVENTS, RULES, RankingRules.DEFAULT, NOW);

    static List<RankingRule> rankings() {
        return PARSED.scorers().stream().map(Scorer::rule).toList();
    }

    @ParameterizedTest
    @MethodSource("rankings")
    void theSameEventsInAnotherOrderMatch(RankingRule ranking) {
        List<Event> reversed = new ArrayList<>(EVENTS);
        Collections.reverse(reversed);

        assertThat(served(reversed, ranking)).hasSizeGreaterThan(5);
        assertThat(difference(ranking, served(reversed, ranking))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("rankings")
    void oneViewTooManyIsCaught(RankingRule ranking) {
        Line.Facts listed = served(EVENTS, ranking).get(5).facts();
        List<Event> more = new ArrayList<>(EVENTS);
        more.add(new Event("extra", EventType.ARTICLE_VIEWED, listed.id(), listed.createdAt(), Payload.Engagement.ONE));

        assertThat(difference(ranking, served(more, ranking))).isPresent();
    }

    @ParameterizedTest
    @MethodSource("rankings")
    void ignoredDeletesAreCaught(RankingRule ranking) {
        List<Event> undeleted = EVENTS.stream()
                .filter(event -> event.type() != EventType.ARTICLE_DELETED)
                .toList();

        assertThat(difference(ranking, served(undeleted, ranking))).isPresent();
    }

    @ParameterizedTest
    @MethodSource("rankings")
    void aShortOrMisorderedListIsCaught(RankingRule ranking) {
        List<Line> lines = new ArrayList<>(served(EVENTS, ranking));
        assertThat(difference(ranking, lines.subList(0, lines.size() - 1))).isPresent();

        Collections.swap(lines, 3, 4);
        assertThat(difference(ranking, lines)).isPresent();
    }

    private static Optional<String> difference(RankingRule ranking, List<Line> served) {
        ListRequest site = ListRequest.of(ranking, RankingRules.DEFAULT.dateOf(NOW), Scope.SITE);
        return EXPECTED.difference(site, ranking.dependsOnMinute() ? NOW : null, served, true);
    }

    private static List<Line> served(List<Event> history, RankingRule ranking) {
        Trial trial = new Trial(PARSED, ranking.name());
        history.forEach(trial::add);
        return trial.at(NOW, new Trial.Filter(null, null, null)).articles().stream()
                .map(Line::of)
                .toList();
    }

    private static String readRules() {
        try (InputStream file = BenchCommand.class.getResourceAsStream("rules.yaml")) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
