package dev.hotboard.bench.scale;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.board.Board;
import dev.hotboard.board.article.Openings;
import dev.hotboard.plumbing.health.Monitor;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;

/** What the openings cost while nothing is due: one look at Redis and one at MySQL, with few and with many pending. */
public record IdleTicks(Bench bench) {
    private static final int FEW = 1_000;
    private static final Duration LENGTH = Duration.ofSeconds(1);

    public void measure() throws Exception {
        try (Site small = bench.rig().newSite(Map.of());
                Site large = bench.rig().newSite(Map.of())) {
            Openings few = pending(small, FEW);
            Openings many = pending(large, bench.plan().rows());
            for (int round = 0; round < bench.plan().rounds(); round++) {
                microseconds(few);
                microseconds(many);
            }
            for (int round = 0; round < bench.plan().rounds(); round++) {
                bench.report().add("idle_tick.few", "microseconds", microseconds(few));
                bench.report().add("idle_tick.many", "microseconds", microseconds(many));
            }
        }
        bench.report().ratio(Ratio.IDLE_TICK_MANY_VS_FEW, "idle_tick.many", "idle_tick.few");
    }

    /** Article n opens n seconds after this time tomorrow. */
    private static Openings pending(Site site, int count) {
        long tomorrow = Instant.now().plus(Duration.ofDays(1)).getEpochSecond();
        site.createTables();
        Numbers.insert(site, """
                INSERT INTO hotboard_articles (id, board_id, writer_id, title, content, state, created_at, modified_at)
                SELECT n, 'board', 1, 'Title', 'Text', 'READY', FROM_UNIXTIME(%d + n), NOW(3)
                """.formatted(tomorrow), count);
        Map<String, Double> batch = new HashMap<>();
        for (int n = 1; n <= count; n++) {
            batch.put(Integer.toString(n), (double) (tomorrow + n) * 1_000);
            if (n % FEW == 0) {
                site.redis().zadd("event:open", batch);
                batch.clear();
            }
        }
        return new Openings(
                new Board(site.mysql(), Monitor.standalone(Clock.systemUTC())), site.redis(), ZoneOffset.UTC);
    }

    private static double microseconds(Openings openings) {
        long start = System.nanoTime();
        int ticks = 0;
        while (System.nanoTime() - start < LENGTH.toNanos()) {
            openings.openDue();
            openings.openOverdue();
            ticks++;
        }
        return Wait.secondsSince(start) * 1e6 / ticks;
    }
}
