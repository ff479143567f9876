package dev.hotboard.board.article;

import static dev.hotboard.board.TestBoard.STRANGER;
import static dev.hotboard.board.TestBoard.WRITER;
import static dev.hotboard.board.TestBoard.ZONE;
import static dev.hotboard.board.TestBoard.together;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.board.Board;
import dev.hotboard.board.TestBoard;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.events.Payload.Opening;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.testing.ApiClient;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OpeningsIT {
    private static final String KEY = "event:open";
    private static final String ANNOUNCEMENTS = "/api/admin/announcements";

    @AutoClose
    private static final TestBoard SITE = new TestBoard();

    private final ApiClient writer = SITE.as(WRITER);
    private final ApiClient admin = SITE.anonymous();
    private final Instant soon = SITE.clock.instant().plusSeconds(60);

    @BeforeEach
    void startWithNothingScheduled() {
        SITE.database.run(sql -> sql.execute("DELETE FROM hotboard_articles"));
        SITE.redis.del(KEY);
    }

    @Test
    void anArticleIsSilentAndItsWritersAloneUntilItOpens() {
        String id = SITE.articleOpeningAt(soon);
        String path = "/api/articles/" + id;
        SITE.as(STRANGER).put(path, Map.of("title", "x", "content", "x")).refused(404);
        SITE.as(STRANGER).delete(path).refused(404);
        admin.get(ANNOUNCEMENTS + "/" + id).refused(404);
        writer.put(path, Map.of("title", "edited", "content", "c")).expect(200);
        tickAt(soon.minusMillis(1));
        assertThat(SITE.events(id)).isEmpty();
        assertThat(SITE.redis.zscore(KEY, id)).isEqualTo((double) soon.toEpochMilli());

        tickAt(soon.plusMillis(80));

        assertThat(SITE.events(id)).singleElement().satisfies(event -> {
            assertThat(event.occurredAt()).isEqualTo(soon);
            assertThat(event.payload()).isEqualTo(new Payload.Description("edited", "b", "1", null, Opening.SCHEDULED));
        });
        assertThat(SITE.redis.exists(KEY)).isFalse();
        writer.put(path + "/likes", "").expect(200);
        assertThat(writer.put(path, draft(soon)).refused(409)).contains("openAt");
    }

    @Test
    void aRescheduledArticleWaitsEvenIfRedisStillHasTheOldTime() {
        String id = SITE.articleOpeningAt(soon);
        Instant later = soon.plusSeconds(60);
        writer.put("/api/articles/" + id, draft(later)).expect(200);
        assertThat(SITE.redis.zadd(KEY, (double) soon.toEpochMilli(), id)).isZero();

        tickAt(soon);
        assertThat(SITE.events(id)).isEmpty();
        tickAt(later);
        assertThat(SITE.events(id)).extracting(Event::occurredAt).containsExactly(later);
    }

    @Test
    void aCancelledArticleNeverOpensAndStrayEntriesGo() {
        String id = SITE.articleOpeningAt(soon);
        writer.delete("/api/articles/" + id).expect(204);
        assertThat(SITE.redis.exists(KEY)).isFalse();
        SITE.redis.zadd(KEY, Map.of(id, 1.0, "nonsense", 2.0));

        tickAt(soon);

        assertThat(SITE.events(id)).isEmpty();
        assertThat(SITE.redis.exists(KEY)).isFalse();
    }

    @Test
    void anAnnouncementBelongsToTheAdminAndIsMarked() {
        String now = admin.post(ANNOUNCEMENTS, Map.of("title", "t", "content", "c", "boardId", "b"))
                .expect(201)
                .get("id")
                .asText();
        String scheduled =
                admin.post(ANNOUNCEMENTS, draft(soon)).expect(201).get("id").asText();
        String cancelled =
                admin.post(ANNOUNCEMENTS, draft(soon)).expect(201).get("id").asText();
        assertThat(admin.get(ANNOUNCEMENTS + "/" + scheduled)
                        .expect(200)
                        .get("writer")
                        .isNull())
                .isTrue();
        admin.put(ANNOUNCEMENTS + "/" + scheduled, draft(soon.minusSeconds(1))).expect(200);
        admin.delete(ANNOUNCEMENTS + "/" + cancelled).expect(204);
        admin.delete(ANNOUNCEMENTS + "/" + SITE.article()).refused(403);
        writer.delete("/api/articles/" + now).refused(403);

        tickAt(soon);

        Payload marked = new Payload.Description("t", "b", null, null, Opening.ANNOUNCEMENT);
        assertThat(SITE.events(now)).extracting(Event::payload).containsExactly(marked);
        assertThat(SITE.events(scheduled)).extracting(Event::payload).containsExactly(marked);
        assertThat(SITE.events(cancelled)).extracting(Event::type).containsExactly(EventType.ADMIN_ACTED);
    }

    @Test
    void afterAnOutageAcrossMidnightTwoSchedulersOpenItOnceOnTheNewDay() {
        String id = SITE.articleOpeningAt(soon);
        SITE.clock.advance(Duration.ofDays(1));
        Board other = SITE.anotherInstance();

        List<OpeningJobs> schedulers = List.of(
                new OpeningJobs(SITE.board, SITE.openings),
                new OpeningJobs(other, new Openings(other, SITE.redis, ZONE)));
        try {
            await().atMost(Duration.ofSeconds(60)).until(() -> !SITE.redis.exists(KEY));
        } finally {
            schedulers.forEach(OpeningJobs::close);
        }

        assertThat(SITE.events(id)).extracting(Event::occurredAt).containsExactly(SITE.clock.instant());
    }

    @Test
    void anOpeningThatSlipsJustPastMidnightBelongsToTheNewDay() {
        Instant midnight =
                LocalDate.ofInstant(soon, ZONE).plusDays(2).atStartOfDay(ZONE).toInstant();
        String id = SITE.articleOpeningAt(midnight.minusMillis(10));

        tickAt(midnight.plusMillis(50));

        assertThat(SITE.events(id)).extracting(Event::occurredAt).containsExactly(midnight.plusMillis(50));
    }

    @Test
    void racingTicksAndSweepsOpenEachOfManyArticlesOnce() {
        insertReady(450);
        new ScheduleRefill(SITE.board, SITE.openings.schedule()).run();
        long eventsBefore = SITE.number("SELECT COUNT(*) FROM outbox");
        SITE.clock.advance(Duration.ofSeconds(61));

        together(6, n -> {
            // On a busy machine, one instance's batch can hold its locks for longer than a request would wait.
            try (Database patient = Database.forLongQueries(SITE.database.login())) {
                Openings instance = new Openings(new Board(patient, Monitor.standalone(SITE.clock)), SITE.redis, ZONE);
                (n % 2 == 0 ? (Runnable) instance::openDue : (Runnable) instance::openOverdue).run();
            }
            return n;
        });

        assertThat(SITE.number("SELECT COUNT(*) FROM hotboard_articles WHERE state = 'OPENED'"))
                .isEqualTo(450);
        assertThat(SITE.number("SELECT COUNT(*) FROM outbox") - eventsBefore).isEqualTo(450);
        assertThat(
                        SITE.number(
                                "SELECT COUNT(DISTINCT payload ->> '$.eventId') FROM (SELECT payload FROM outbox ORDER BY id DESC LIMIT 450) opened"))
                .as("event ids, which RabbitMQ's workers tell openings apart by")
                .isEqualTo(450);
    }

    @Test
    void oneRefillRestoresAWipedScheduleAndIdleChecksReadFewRows() {
        insertReady(2_500);
        ScheduleRefill refill = new ScheduleRefill(SITE.board, SITE.openings.schedule());
        refill.run();
        SITE.redis.del(KEY);

        refill.run();

        assertThat(SITE.redis.zcard(KEY)).isEqualTo(2_500);
        assertThat(SITE.rowsRead(sql -> new ArticleTable(sql).ready(Due.BEFORE_ALL, SITE.board.now(), 200)))
                .isLessThan(5);
        assertThat(SITE.rowsRead(sql -> new ArticleTable(sql).ready(new Due(2_000, soon), soon, 10)))
                .isBetween(10L, 15L);
    }

    @Test
    void anOpenAtJustPastOpensAtOnceAndOtherBadOnesAreRefused() {
        Instant now = SITE.clock.instant();

        assertThat(SITE.events(SITE.articleOpeningAt(now.minusSeconds(59))))
                .extracting(Event::occurredAt)
                .containsExactly(now);
        assertThat(refusalOf(now.minusSeconds(61))).contains("openAt", "past");
        assertThat(refusalOf(now.plus(Duration.ofDays(367)))).contains("openAt", "year");
        assertThat(refusalOf("2026-06-01T09:00:00")).contains("openAt", "offset");
        assertThat(refusalOf(1_800_000_000)).contains("openAt");
    }

    private String refusalOf(Object openAt) {
        return writer.post("/api/articles", draft(openAt)).refused(400);
    }

    private static Map<String, Object> draft(Object openAt) {
        return Map.of("title", "t", "content", "c", "boardId", "b", "openAt", openAt);
    }

    private void insertReady(int count) {
        SITE.database.useTransaction(sql -> {
            for (long id = 1; id <= count; id++) {
                new ArticleTable(sql).insert(new ArticleRow(id, "b", Author.ADMIN, "t", false, soon, soon), "c");
            }
        });
    }

    private static void tickAt(Instant time) {
        SITE.clock.advance(Duration.between(SITE.clock.instant(), time));
        SITE.openings.openDue();
    }
}
