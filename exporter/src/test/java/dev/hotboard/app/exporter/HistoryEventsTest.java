package dev.hotboard.app.exporter;

import static dev.hotboard.events.EventType.ARTICLE_CREATED;
import static dev.hotboard.events.EventType.ARTICLE_DELETED;
import static dev.hotboard.events.EventType.ARTICLE_HIDDEN;
import static dev.hotboard.events.EventType.ARTICLE_UNHIDDEN;
import static dev.hotboard.events.EventType.ARTICLE_UPDATED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.AgeLimit;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Payload;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.ReleasedSums;
import dev.hotboard.history.Step;
import dev.hotboard.ranking.Counts;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryEventsTest {
    private static final Instant NOW = Instant.parse("2026-03-05T00:00:00Z");
    private static final long RECENT = NOW.toEpochMilli() - 1_000;
    private static final long LIMIT = NOW.minus(Duration.ofDays(29)).toEpochMilli();

    @Test
    void theEventsOfAnArticlesFactsGiveTheSameFacts() throws InvalidEventException {
        List<EventType> types =
                List.of(ARTICLE_CREATED, ARTICLE_UPDATED, ARTICLE_UPDATED, ARTICLE_HIDDEN, ARTICLE_UNHIDDEN);
        List<EventType> rare =
                List.of(ARTICLE_DELETED, EventType.ARTICLE_SET, EventType.ARTICLE_SET, EventType.ARTICLE_UNSET);
        Random random = new Random(1);
        for (int round = 0; round < 2_000; round++) {
            ArticleFacts facts = ArticleFacts.UNKNOWN;
            for (int id = random.nextInt(8); id > 0; id--) {
                EventType type = random.nextInt(6) == 0
                        ? rare.get(random.nextInt(rare.size()))
                        : types.get(random.nextInt(types.size()));
                Payload text = new Payload.Description(
                        "t" + id,
                        "b" + id,
                        random.nextBoolean() ? "w" + id : null,
                        "/" + id,
                        null,
                        List.of("tag" + id),
                        type == EventType.ARTICLE_SET ? NOW.minusSeconds(random.nextInt(9)) : null);
                facts = facts.with(new Event(
                        "e" + id,
                        type,
                        "a",
                        NOW.minusSeconds(random.nextInt(4)),
                        type.describesArticle() ? text : Payload.NONE));
            }
            List<Event> events = export(new ArticleSummary(facts, null, 0, Map.of()));
            Collections.shuffle(events, random);

            ArticleFacts imported = ArticleFacts.UNKNOWN;
            for (Event event : events) {
                imported = imported.with(event);
            }
            assertThat(imported).isEqualTo(facts);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "likes, 1, ARTICLE_LIKED",
        "likes, -1, ARTICLE_UNLIKED",
        "likes, 2, SIGNAL_ADDED",
        "comments, 1, COMMENT_CREATED",
        "comments, -1, COMMENT_DELETED",
        "views, 1000000000, ARTICLE_VIEWED",
        "views, 0, SIGNAL_ADDED",
        "views, -1, SIGNAL_ADDED",
        "stars, 1, SIGNAL_ADDED"
    })
    void aStepBecomesTheUsualEventWhereThatSaysTheSame(String signal, long count, EventType type)
            throws InvalidEventException {
        Step step = new Step(PackedId.of("007"), RECENT, RECENT - 5, signal, count, PackedId.of("9"), null);

        List<Event> events = export(ArticleSummary.UNKNOWN, step);

        assertThat(events).extracting(Event::type).containsExactly(type);
        assertThat(Step.of(events.get(0))).isEqualTo(step);
    }

    @Test
    void sumsOfAnySizeAndAgeKeepTheirCountsTimesAndUsers() throws InvalidEventException {
        Step folded =
                new Step(PackedId.of("1"), 0, Step.TIMELESS, "stars", -2_500_000_000_000L, PackedId.of("u"), null);
        Step aboutToBeFolded = new Step(PackedId.of("2"), LIMIT - 1, LIMIT - 1, "stars", 4, null, null);
        ReleasedSums sums = new ReleasedSums(
                new Counts(3, 0, 5_000_000_000L),
                "9",
                new TreeMap<>(Map.of(LocalDate.of(1970, 1, 2), new Counts(1, 0, 0))),
                new TreeMap<>());
        OpeningBalance opening =
                new OpeningBalance(new OpeningBalance.Origin(ZoneOffset.UTC, Duration.ofHours(6), 0, 0), sums);

        List<Event> events =
                export(new ArticleSummary(ArticleFacts.UNKNOWN, opening, 0, Map.of()), folded, aboutToBeFolded);

        List<Step> steps = events.stream().map(Step::of).toList();
        assertThat(steps).extracting(Step::id).doesNotHaveDuplicates();
        assertThat(steps).extracting(Step::key).doesNotHaveDuplicates();
        assertThat(steps.stream()
                        .collect(Collectors.toMap(
                                step -> step.signal() + " " + step.userId() + " " + step.countsAt(),
                                Step::count,
                                Long::sum)))
                .isEqualTo(Map.of(
                        "stars u 0",
                        -2_500_000_000_000L,
                        "stars null " + (LIMIT - 1),
                        4L,
                        "likes null 86400000",
                        1L,
                        "likes null 0",
                        2L,
                        "views null 0",
                        5_000_000_000L));
    }

    /** The events as a site with 30 days of history takes them. */
    private static List<Event> export(ArticleSummary summary, Step... steps) throws InvalidEventException {
        List<Event> written = new ArrayList<>();
        HistoryEvents history = new HistoryEvents(LIMIT, written::add);
        history.begin("a", summary);
        List.of(steps).forEach(history::step);
        history.end();
        List<Event> taken = new ArrayList<>();
        for (Event event : written) {
            AgeLimit.history(30).check(event, NOW);
            taken.add(EventJson.read(EventJson.write(event)));
        }
        return taken;
    }
}
