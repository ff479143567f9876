package dev.hotboard.bench.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.worker.Contender;
import dev.hotboard.bench.worker.SqlRanking;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.ruleslog.RulesLog;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The first page of Lemmy's "Hot" over a year of posts, from Hotboard and from PostgreSQL. */
public record HotReads(Bench bench) {
    private static final String RULES = """
            signals: {downvotes: {}}
            rankings: {hot: {score: "log10(max(2, likes - downvotes + 2)) / pow(age + 2, 1.8)", articles: P7D, size: 500}}
            """;
    private static final String TITLE = "An article with a title of the usual length, ";
    private static final long YEAR_SECONDS = Duration.ofDays(365).toSeconds();
    private static final int BATCH = 10_000;

    public void measure() throws Exception {
        int posts = bench.plan().rows();
        long first = Instant.now().getEpochSecond() - YEAR_SECONDS - 120;
        Worker hotboard = bench.rig().worker(Contender.HOTBOARD);
        Worker sql = bench.rig().worker(Contender.SQL);
        try (ForumServers servers = new ForumServers(bench);
                ForumTables forum = servers.newForum("postgres");
                Site bare = bench.rig().newSite(forum.asOutbox());
                Site site = bench.rig().newSite(Map.of())) {
            forum.run(
                    "INSERT INTO post SELECT n, '" + TITLE + "' || n, n % 100, 1, to_timestamp(" + first + " + n * "
                            + YEAR_SECONDS + " / " + posts + "), FALSE FROM generate_series(1::bigint, " + posts
                            + ") n",
                    "CREATE TABLE post_counts AS SELECT id AS post, created, 1 + id * 7919 % 211 AS likes, 0 AS downvotes FROM post",
                    "ALTER TABLE post_counts ADD PRIMARY KEY (post)",
                    "CREATE INDEX ON post_counts (created) INCLUDE (post, likes, downvotes)",
                    "VACUUM ANALYZE");
            send(site, posts, first);
            sql.running(
                    bare,
                    () -> hotboard.running(site, () -> {
                        Wait.until(
                                "both to give the same page", () -> page(site).equals(page(bare)));
                        rate(site, bench.plan().warmUp());
                        rate(bare, bench.plan().warmUp());
                        for (int round = 0; round < bench.plan().rounds(); round++) {
                            bench.report().add("hot_reads.hotboard", "requests/s", rate(site, Duration.ofSeconds(1)));
                            bench.report().add("hot_reads.sql", "requests/s", rate(bare, Duration.ofSeconds(1)));
                        }
                        return site;
                    }));
        }
        bench.report().ratio(Ratio.READS_VS_SQL, "hot_reads.hotboard", "hot_reads.sql");
    }

    private static void send(Site site, int posts, long first) {
        try (RulesLog log = site.openRulesLog();
                EventPublisher publisher = new EventPublisher(site.kafka())) {
            log.apply(RULES.getBytes(UTF_8));
            List<Event> events = new ArrayList<>();
            for (long n = 1; n <= posts; n++) {
                Instant at = Instant.ofEpochSecond(first + n * YEAR_SECONDS / posts);
                events.add(new Event(
                        "c", EventType.ARTICLE_CREATED, "" + n, at, new Payload.Description(TITLE + n, "" + n % 100)));
                events.add(new Event(
                        "l",
                        EventType.SIGNAL_ADDED,
                        "" + n,
                        at,
                        new Payload.Signal("likes", null, new Payload.Engagement(null, 1 + n * 7919 % 211))));
                if (events.size() == BATCH || n == posts) {
                    publisher.sendAll(events, Duration.ofMinutes(1));
                    events.clear();
                }
            }
        }
    }

    private static List<String> page(Site site) throws IOException {
        try (Http http = new Http(site.port())) {
            return Json.MAPPER.readTree(http.get(SqlRanking.PATH)).findValuesAsText("id");
        }
    }

    private double rate(Site site, Duration leadIn) throws Exception {
        Crowd.Request<Http> read = (http, number) -> http.get(SqlRanking.PATH);
        try (Crowd<Http> crowd = new Crowd<>(() -> new Http(site.port()))) {
            crowd.warm(leadIn, read);
            return crowd.flood(bench.plan().window(), read);
        }
    }
}
