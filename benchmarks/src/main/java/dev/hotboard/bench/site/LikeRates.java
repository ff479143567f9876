package dev.hotboard.bench.site;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.worker.Contender;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;

/** Likes a second through the whole of Hotboard, beside plain JDBC and beside the poller's drain. */
public record LikeRates(Bench bench) {
    private static final int ARTICLES = 1_000;
    private static final String UNIT = "likes/s";
    /** Fills the pools of a Hotboard that has just started. */
    private static final Duration LEAD_IN = Duration.ofSeconds(2);

    public void measure() throws Exception {
        Worker hotboard = bench.rig().worker(Contender.HOTBOARD);
        Duration window = bench.plan().window();
        OutboxBacklog backlog = new OutboxBacklog(bench, hotboard);
        try (Site site = bench.rig().newSite(Visitors.atNoon());
                Site bare = bench.rig().newSite(Map.of());
                GroupingLiker grouping = new GroupingLiker(Connections.mysql(bare.settings()))) {
            Visitors visitors = new Visitors(site, LikeStream.USERS);
            LikeStream spread = hotboard.running(site, () -> {
                LikeStream likes = new LikeStream(visitors.write(ARTICLES, "spread"));
                warm(visitors::liker, likes, bench.plan().boardWarmUp());
                return likes;
            });
            BareTables tables = new BareTables(bare);
            LikeStream bareSpread = new LikeStream(tables.write(ARTICLES));
            warm(tables::liker, bareSpread, bench.plan().warmUp());
            warm(grouping::shared, bareSpread, bench.plan().warmUp());
            tables.emptyOutbox();
            backlog.drain();
            for (int round = 0; round < bench.plan().rounds(); round++) {
                String board = "one-" + round;
                hotboard.running(site, () -> {
                    overHttp(site, visitors, spread, "spread", LEAD_IN);
                    LikeStream one = new LikeStream(visitors.write(1, board));
                    // On both sides of the other, since a Hotboard that has just started is still gaining speed.
                    double before = overHttp(site, visitors, spread, "spread", window);
                    bench.report().add("likes.one", UNIT, overHttp(site, visitors, one, board, window));
                    double after = overHttp(site, visitors, spread, "spread", window);
                    bench.report().add("likes.spread", UNIT, (before + after) / 2);
                    return true;
                });
                bench.report().add("likes.bare_jdbc", UNIT, overJdbc(tables, tables::liker, bareSpread, window));
                bench.report().add("likes.grouped_jdbc", UNIT, overJdbc(tables, grouping::shared, bareSpread, window));
                bench.report().add("likes.outbox_backlog", "rows/s", backlog.drain());
            }
        }
        bench.report().ratio(Ratio.LIKES_VS_BARE_JDBC, "likes.spread", "likes.bare_jdbc");
        bench.report().ratio(Ratio.LIKES_VS_GROUPED_JDBC, "likes.spread", "likes.grouped_jdbc");
        bench.report().ratio(Ratio.LIKES_ONE_VS_SPREAD, "likes.one", "likes.spread");
        bench.report().ratio(Ratio.BACKLOG_VS_LIKES, "likes.outbox_backlog", "likes.spread");
    }

    private static void warm(Callable<Liker> likers, LikeStream likes, Duration length) throws Exception {
        try (Crowd<Liker> crowd = new Crowd<>(likers)) {
            crowd.warm(length, likes);
        }
    }

    /** The time ends when the list is right, so a pipeline that falls behind lowers the rate. */
    private static double overHttp(Site site, Visitors visitors, LikeStream likes, String board, Duration window)
            throws Exception {
        try (Crowd<Liker> crowd = new Crowd<>(visitors::liker)) {
            return crowd.flood(window, likes, () -> {
                try (Http reader = new Http(site.port())) {
                    return likes.isListedIn(Visitors.served(reader, board));
                }
            });
        }
    }

    private static double overJdbc(BareTables tables, Callable<Liker> likers, LikeStream likes, Duration window)
            throws Exception {
        try (Crowd<Liker> crowd = new Crowd<>(likers)) {
            crowd.flood(LEAD_IN.dividedBy(2), likes);
            return crowd.flood(window, likes);
        } finally {
            tables.emptyOutbox();
        }
    }
}
