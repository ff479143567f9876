package dev.hotboard.notifications;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload.Description;
import dev.hotboard.rules.ListedArticle;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class InboxIT {
    @AutoClose
    private final Fixture site = new Fixture();

    private final FanOut fanOut = new FanOut(site.database, site.monitor);
    private final RecentWriters writers = new RecentWriters(site.database, site.clock);

    @Test
    void anAnnouncementReachesOnlyThoseWhoHadNotificationsOn() {
        site.subscribe(1, true);
        site.subscribe(2, true);
        site.subscribe(2, false);
        site.subscribe(Long.MAX_VALUE, true);
        fanOut.announce("a", "Title", site.clock.instant());
        site.clock.advance(Duration.ofSeconds(1));
        site.subscribe(1, true);
        site.subscribe(3, true);

        finish(fanOut);

        assertThat(Stream.of(1L, Long.MAX_VALUE).map(site::inbox)).containsOnly(List.of("ARTICLE_OPENED:a"));
        assertThat(site.rows("hotboard_inbox")).isEqualTo(2);
    }

    @Test
    void aFanOutThatStoppedHalfWayIsFinishedOnceByRacingInstances() {
        int subscribers = 3 * FanOut.BATCH;
        site.database.useTransaction(sql -> {
            PreparedBatch rows = sql.prepareBatch("INSERT INTO hotboard_subscribers VALUES (?, ?)");
            IntStream.rangeClosed(1, subscribers).forEach(user -> rows.add(7L * user, Instant.EPOCH));
            rows.execute();
        });
        fanOut.announce("a", "Title", site.clock.instant());
        fanOut.advance();
        assertThat(site.rows("hotboard_inbox")).isEqualTo(FanOut.BATCH);

        IntStream.range(0, 4).parallel().forEach(instance -> {
            FanOut other = new FanOut(site.database, site.monitor);
            other.announce("a", "Title", site.clock.instant());
            finish(other);
        });
        finish(fanOut);

        assertThat(site.rows("hotboard_inbox")).isEqualTo(subscribers);
    }

    @Test
    void anAnnouncementThatFailsHoldsUpNoOther() {
        site.subscribe(1, true);
        site.database.run(
                sql -> sql.execute(
                        "ALTER TABLE hotboard_notices ADD CONSTRAINT planted CHECK (article_id <> 'bad' OR told_up_to IS NOT NULL)"));
        fanOut.announce("bad", "Title", site.clock.instant());
        fanOut.announce("good", "Title", site.clock.instant());

        assertThatThrownBy(() -> finish(fanOut)).hasMessageContaining("planted");

        assertThat(site.inbox(1)).containsExactly("ARTICLE_OPENED:good");
    }

    @Test
    void theInboxPagesNewestFirstAndIsMarkedOnlyByItsOwner() {
        site.subscribe(1, true);
        site.subscribe(2, true);
        Stream.of("a", "b", "c").forEach(article -> fanOut.announce(article, "🔥", site.clock.instant()));
        finish(fanOut);
        String newest = site.api
                .as(1)
                .get("/api/notifications")
                .expect(200)
                .at("/items/0/id")
                .asText();

        site.api.as(2).put("/api/notifications/" + newest + "/read", "").refused(404);
        site.api.as(1).put("/api/notifications/" + newest + "/read", "").expect(204);
        site.api.as(1).put("/api/notifications/" + newest + "/read", "").expect(204);

        assertThat(site.inbox(1)).containsExactly("ARTICLE_OPENED:c", "ARTICLE_OPENED:b", "ARTICLE_OPENED:a");
        assertThat(site.api.as(1).get("/api/notifications").json().findValuesAsText("read"))
                .containsExactly("true", "false", "false");
        assertThat(site.api.as(2).get("/api/notifications").json().findValuesAsText("read"))
                .containsOnly("false");
        assertThat(site.api.as(1).get("/api/notifications?cursor=x").refused(400))
                .contains("cursor");
        assertThat(site.api
                        .as(1)
                        .put("/api/users/me/notifications", Map.of("enabled", "yes"))
                        .refused(400))
                .contains("enabled");
    }

    @Test
    void oldNotificationsGoAndAReplayDoesNotBringThemBack() {
        Instant opened = site.clock.instant();
        site.subscribe(1, true);
        created("a", "1");
        fanOut.announce("a", "Title", opened);
        finish(fanOut);

        site.clock.advance(Notice.LIFETIME);
        assertThat(site.inbox(1)).isEmpty();
        site.clock.advance(Duration.ofDays(1));
        new NotificationExpiry(site.database, site.clock).run();
        fanOut.announce("a", "Title", opened);

        assertThat(Stream.of("hotboard_inbox", "hotboard_notices", "hotboard_recent_writers")
                        .map(site::rows))
                .containsOnly(0L);
    }

    @Test
    void aWriterHearsOnlyOfTheFirstEntryEvenIfTheListWasAheadOfTheEvent() {
        site.subscribe(1, true);
        created("muted", "2");
        created("nobodys", "not-a-number");
        HotListWatcher watch = new HotListWatcher(site.database, writers, site.monitor);

        watch.see(list("a", "muted", "nobodys"));
        created("a", "1");
        watch.see(list());
        assertThat(site.inbox(1)).containsExactly("BECAME_HOT:a");

        site.subscribe(2, true);
        watch.see(list("a", "muted"));
        new HotListWatcher(site.database, writers, site.monitor).see(list("a", "muted"));
        assertThat(site.rows("hotboard_inbox")).isOne();
    }

    private void created(String article, String writer) {
        Event event = Fixture.creation(article, site.clock.instant(), writer, null);
        writers.remember(List.of(new CreationEvent(event, (Description) event.payload())));
    }

    private List<ListedArticle> list(String... articles) {
        return Stream.of(articles)
                .map(id -> new ListedArticle(
                        1, id, "Title", "b", site.clock.instant(), 3L, 1, 0, 0, Map.of(), null, null, List.of()))
                .toList();
    }

    private static void finish(FanOut fanOut) {
        while (fanOut.advance()) {
            Thread.onSpinWait();
        }
    }
}
