package dev.hotboard.app.audit;

import static java.util.concurrent.CompletableFuture.runAsync;
import static java.util.concurrent.CompletableFuture.supplyAsync;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.audit.AuditedSite.Run;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.Counts;
import dev.hotboard.rules.ListedArticle;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AuditIT {
    @AutoClose("shutdownNow")
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private AuditedSite site;

    @BeforeAll
    void start(@TempDir Path dataDir) {
        site = new AuditedSite(dataDir);
    }

    @AfterAll
    void stop() {
        site.close();
    }

    @BeforeEach
    void forgetEarlierArticles() {
        site.execute("DELETE FROM hotboard_articles");
        site.applyRules("");
    }

    @Test
    void everyListOfASitesOwnRulesIsChecked() {
        site.applyRules("""
        rankings:
          hot:
            score: likes / (age + 2)
            articles: P1D
            size: 500
            by: [tag, writer]
            variety: {per: writer, max: 1}
          rising: {score: likes, events: PT6H}
        """);
        String older = site.article();
        String newer = site.article();
        for (String id : List.of(older, newer)) {
            site.as(2).put("/api/articles/" + id + "/likes", "").expect(200);
            site.plant(EventType.ARTICLE_UPDATED, id, new Payload.Description("t", "b", "1", null, null, List.of("x")));
        }
        assertThat(site.audit()).isEqualTo(new Run(0, "Checked 2 articles: no differences."));

        // The turn of a minute writes the lists anew, and a look that meets it leaves them unchecked.
        await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
            site.redis.keys("hotboard:list:*:hot:now:*").forEach(site.redis::del);
            assertThat(site.audit().output())
                    .contains(newer + " hot of tag \"x\": missing", older + " hot of writer \"1\": missing")
                    .doesNotContain("of the site", "rising");
        });
    }

    @Test
    void aCountThatTheRulesRedefineIsNeitherReportedNorRepairedButAWriterIs() {
        site.applyRules("signals: {comments: {perUser: 1, writer: false}}");
        String id = site.article();
        for (long user : List.of(1L, 2L, 2L)) {
            site.as(user)
                    .post("/api/comments", Map.of("articleId", id, "content", "c"))
                    .expect(201);
        }
        site.plant(EventType.ARTICLE_UPDATED, id, new Payload.Description("t", "b", "9", null, null));

        assertThat(site.audit("--repair").output())
                .contains(id + " writer: MySQL \"1\", served \"9\"", "1 difference.", "The rules redefine comments");

        assertThat(site.audit().status()).isZero();
        assertThat(site.totals(id).comments()).isOne();
        site.applyRules("");
        assertThat(site.totals(id).comments()).isEqualTo(3);
    }

    @Test
    void plantedCountsAreFoundAndMendedOnceByRacingRepairs() {
        String id = site.article();
        site.as(1).put("/api/articles/" + id + "/likes", "").expect(200);
        site.as(1)
                .post("/api/comments", Map.of("articleId", id, "content", "c"))
                .expect(201);
        site.plant(EventType.ARTICLE_LIKED, id, Payload.Engagement.ONE);
        site.plant(EventType.COMMENT_DELETED, id, Payload.Engagement.ONE);
        site.execute("INSERT INTO hotboard_views VALUES (?, 40, UTC_TIMESTAMP(3))", id);

        Run found = site.audit();
        assertThat(found.status()).isOne();
        assertThat(found.output())
                .contains("article " + id + " likes: MySQL 1, served 2", "comments: MySQL 1, served 0")
                .contains("views: MySQL 40, served 0", "3 differences");

        CompletableFuture<Run> rival = supplyAsync(() -> site.audit("--repair"), threads);
        assertThat(List.of(site.audit("--repair"), rival.join()))
                .extracting(Run::status)
                .containsExactlyInAnyOrder(0, 1);
        assertThat(site.totals(id)).isEqualTo(new Counts(1, 1, 40));
        assertThat(site.audit()).isEqualTo(new Run(0, "Checked 1 article: no differences."));
    }

    @Test
    void anArticleWhoseEventsWereAllLostReturnsToTheListsOfItsOwnDays() {
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        Instant old = now.minus(Duration.ofDays(40));
        Instant recent = now.minus(Duration.ofDays(3));
        site.execute("INSERT INTO hotboard_articles VALUES (7, 'lost', 1, 't', 'c', 'OPENED', ?, ?, 1)", old, old);
        site.execute(
                "INSERT INTO hotboard_likes VALUES (7, 1, TRUE, 1, ?, ?), (7, 2, TRUE, 1, ?, ?)",
                old,
                old,
                recent,
                recent);

        assertThat(site.audit("--repair").output()).contains("state: MySQL open, served unknown", "Mended 2");

        assertThat(site.audit().status()).isZero();
        assertThat(site.totals("7").likes()).isEqualTo(2);
        assertThat(site.list("active", "lost", recent))
                .extracting(ListedArticle::likes)
                .containsExactly(1L);
        assertThat(site.list("active", "lost", now)).isEmpty();
        site.applyRules("rankings: {archive: {score: likes, events: day, keep: P100D}}");
        assertThat(site.list("archive", "lost", old))
                .extracting(ListedArticle::likes)
                .containsExactly(1L);
    }

    @Test
    void aWrongTitleAndALostDeleteAreMendedAndTheNextEditStillHolds() {
        String retitled = site.article();
        String deleted = site.article();
        site.plant(
                EventType.ARTICLE_UPDATED,
                retitled,
                new Payload.Description("forged\033[2J", "b"),
                Instant.now().plusSeconds(200));
        site.execute("UPDATE hotboard_articles SET state = 'DELETED' WHERE id = ?", deleted);

        assertThat(site.audit("--repair").output())
                .contains(retitled + " title and board", deleted + " state: MySQL deleted", "Mended 2")
                .doesNotContain("\033");

        assertThat(site.audit().status()).isZero();
        site.as(1)
                .put("/api/articles/" + retitled, Map.of("title", "new", "content", "c"))
                .expect(200);
        assertThat(site.audit().status()).isZero();
    }

    @Test
    void aTallyThatRedisLostIsCopiedAgainAndNotCountedTwice() {
        String id = site.article();
        site.as(1).put("/api/articles/" + id + "/likes", "").expect(200);
        site.totals(id);
        site.redis.del("hotboard:tally:" + id);

        site.audit("--repair");

        assertThat(site.totals(id).likes()).isOne();
        assertThat(site.audit().status()).isZero();
    }

    @Test
    void whatNoEventCanMendIsReportedAsSuch() {
        String viewed = site.article();
        String gone = site.article();
        site.plant(EventType.ARTICLE_VIEWED, viewed, new Payload.Engagement(null, 5));
        site.plant(EventType.ARTICLE_DELETED, gone, Payload.NONE);

        Run run = site.audit("--repair");

        assertThat(run.status()).isOne();
        assertThat(run.output())
                .contains("which views are too many", "a delete is final")
                .doesNotContain("Mended");
    }

    @Test
    void listsThatWereChangedInRedisAreFoundAndARefillMendsThem() {
        String id = site.article();
        site.as(1).put("/api/articles/" + id + "/likes", "").expect(200);
        site.totals(id);
        assertThat(site.audit().status()).isZero();
        site.redis.keys("hotboard:list:*:trending:now:*").forEach(site.redis::del);
        site.redis.keys("hot-article:list:*").forEach(key -> site.redis.zadd(key, 1e6, "intruder"));

        assertThat(site.audit().output()).contains(id + " trending of board \"b\": missing", "intruder");

        site.redis.del("hotboard:progress:lists");
        site.awaitLists();
        assertThat(site.audit().status()).isZero();
    }

    @Test
    void liveTrafficAndNewRulesRaiseNoAlarmAndHideNoLargeDifference() {
        String busy = site.article();
        AtomicBoolean going = new AtomicBoolean(true);
        CompletableFuture<Void> traffic = runAsync(
                () -> {
                    for (int user = 1; going.get(); user++) {
                        String fresh = site.article();
                        for (String id : List.of(busy, fresh)) {
                            site.as(user % 7 + 1)
                                    .post("/api/articles/" + id + "/likes/toggle")
                                    .expect(200);
                            site.as(user).post("/api/articles/" + id + "/views").expect(200);
                            site.as(user)
                                    .post("/api/comments", Map.of("articleId", id, "content", "c"))
                                    .expect(201);
                        }
                        site.as(1)
                                .put("/api/articles/" + busy, Map.of("title", "t" + user, "content", "c"))
                                .expect(200);
                        if (user % 2 == 0) {
                            site.as(1).delete("/api/articles/" + fresh).expect(204);
                        }
                    }
                },
                threads);
        try {
            for (int run = 0; run < 2; run++) {
                String rules = "rankings: {rising: {score: likes, events: PT%dH}}".formatted(run + 1);
                CompletableFuture<Void> change = runAsync(() -> site.applyRules(rules), threads);
                assertThat(site.audit("--repair").output()).contains("no differences");
                change.join();
            }
            site.plant(EventType.ARTICLE_VIEWED, busy, new Payload.Engagement(null, 1_000_000));
            assertThat(site.audit().output()).contains(busy + " views", "1 difference.");
        } finally {
            going.set(false);
            traffic.join();
        }
    }

    @Test
    void aBacklogInTheOutboxIsWaitedForAndNeverRepaired() {
        site.stopRelay();
        String id = site.article();
        site.as(1).put("/api/articles/" + id + "/likes", "").expect(200);

        Run impatient = site.audit("--repair", "--timeout", "1");
        CompletableFuture<Run> patient = supplyAsync(() -> site.audit("--repair"), threads);
        site.startRelay();

        assertThat(impatient.status()).isEqualTo(3);
        assertThat(impatient.output()).contains("no relay");
        assertThat(patient.join().status()).isZero();
        assertThat(site.totals(id).likes()).isOne();
    }
}
