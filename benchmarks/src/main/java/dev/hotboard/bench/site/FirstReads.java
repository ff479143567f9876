package dev.hotboard.bench.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.worker.BareSnapshot;
import dev.hotboard.bench.worker.Contender;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.ruleslog.RulesLog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** From the start of a source to lists that hold all its tables, beside a Debezium snapshot whose rows are thrown away. */
public record FirstReads(Bench bench) {
    private static final String RULES = "{signals: {downvotes: {}}, rankings: {top: {score: likes - downvotes}}}";

    public void measure() throws Exception {
        try (ForumServers servers = new ForumServers(bench)) {
            for (String kind : ForumTables.KINDS) {
                try (ForumTables whole = servers.newForum(kind);
                        ForumTables tenth = servers.newForum(kind)) {
                    measure("first_read." + kind, whole, tenth);
                }
            }
        }
        bench.report().ratio(Ratio.POSTGRES_READ_VS_SNAPSHOT, "first_read.postgres", "first_read.postgres_snapshot");
        bench.report().ratio(Ratio.POSTGRES_READ_VS_TENTH, "first_read.postgres", "first_read.postgres_tenth");
        bench.report().ratio(Ratio.MYSQL_READ_VS_SNAPSHOT, "first_read.mysql", "first_read.mysql_snapshot");
        bench.report().ratio(Ratio.MYSQL_READ_VS_TENTH, "first_read.mysql", "first_read.mysql_tenth");
    }

    private void measure(String figure, ForumTables whole, ForumTables tenth) throws Exception {
        int posts = bench.plan().events();
        whole.fill(posts);
        tenth.fill(posts / 10);
        Worker hotboard = bench.rig().worker(Contender.LISTS);
        hotboard.warm(bench.plan().engineWarmUp(), () -> ofHotboard(hotboard, tenth));
        ofSnapshot(tenth, posts / 10);
        for (int round = 0; round < bench.plan().rounds(); round++) {
            bench.report().add(figure, "rows/s", rowsOf(posts) / ofHotboard(hotboard, whole));
            bench.report().add(figure + "_snapshot", "rows/s", rowsOf(posts) / ofSnapshot(whole, posts));
            bench.report().add(figure + "_tenth", "rows/s", rowsOf(posts / 10) / ofHotboard(hotboard, tenth));
        }
        bench.report().add(figure + "_resident", "MB", hotboard.process().peakResidentMegabytes());
    }

    private static double rowsOf(int posts) {
        return 11.0 * posts;
    }

    private double ofHotboard(Worker hotboard, ForumTables forum) throws Exception {
        List<Long> expected = forum.bestScores(10);
        try (Site site = bench.rig().newSite(forum.asSource())) {
            try (RulesLog log = site.openRulesLog()) {
                log.apply(RULES.getBytes(UTF_8));
            }
            long start = System.nanoTime();
            return hotboard.running(site, () -> {
                double seconds = Wait.secondsSince(start);
                try (Http reader = new Http(site.port())) {
                    List<Long> served = new ArrayList<>();
                    Json.MAPPER
                            .readTree(reader.get("/api/rankings/top"))
                            .get("articles")
                            .forEach(entry -> served.add(entry.get("score").asLong()));
                    if (!served.equals(expected)) {
                        throw new IllegalStateException("The list has the scores " + served + ", and SQL " + expected);
                    }
                }
                return seconds;
            });
        }
    }

    private double ofSnapshot(ForumTables forum, int posts) throws Exception {
        Map<String, String> variables = new HashMap<>(forum.asOutbox());
        variables.put(BareSnapshot.ROWS, Long.toString(11L * posts));
        Worker snapshot = bench.rig().worker(Contender.SNAPSHOT);
        try (Site site = bench.rig().newSite(variables)) {
            long start = System.nanoTime();
            return snapshot.running(site, () -> Wait.secondsSince(start));
        }
    }
}
