package dev.hotboard.bench.site;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.worker.Contender;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** From a site's commit to the served list, through its own tables and through an outbox in the same database. */
public record SourceFreshness(Bench bench) {
    private static final int ARTICLES = 10;

    public void measure() throws Exception {
        Duration window = bench.plan().window().multipliedBy(3);
        try (ForumServers servers = new ForumServers(bench)) {
            for (String kind : ForumTables.KINDS) {
                delays(servers.newForum(kind), false, bench.plan().warmUp().multipliedBy(2));
                delays(servers.newForum(kind), true, bench.plan().warmUp().multipliedBy(2));
                for (int round = 0; round < bench.plan().rounds(); round++) {
                    add(kind + "_tables", delays(servers.newForum(kind), false, window));
                    add(kind + "_outbox", delays(servers.newForum(kind), true, window));
                }
            }
        }
        bench.report()
                .ratio(
                        Ratio.POSTGRES_TABLES_VS_OUTBOX,
                        "freshness.postgres_tables_p50",
                        "freshness.postgres_outbox_p50");
        bench.report().ratio(Ratio.MYSQL_TABLES_VS_OUTBOX, "freshness.mysql_tables_p50", "freshness.mysql_outbox_p50");
    }

    private void add(String side, double[] delays) {
        Freshness.add(bench.report(), side, delays);
    }

    private double[] delays(ForumTables forum, boolean throughOutbox, Duration window) throws Exception {
        Map<String, String> variables = new HashMap<>(throughOutbox ? forum.asOutbox() : forum.asSource());
        variables.putAll(Visitors.atNoon());
        try (forum;
                Site site = bench.rig().newSite(variables)) {
            return bench.rig().worker(Contender.LISTS).running(site, () -> {
                try (Http reader = new Http(site.port())) {
                    return new LikeDelays(
                                    forum.write(ARTICLES, throughOutbox),
                                    () -> forum.liker(throughOutbox),
                                    () -> Visitors.served(reader, ForumTables.BOARD))
                            .measure(window, LikeDelays.BUSY);
                }
            });
        }
    }
}
