package dev.hotboard.bench.scale;

import static dev.hotboard.app.settings.SettingsCatalog.ADMIN_TOKEN;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.site.Http;
import dev.hotboard.bench.worker.Contender;
import java.util.Map;

/** The time from an announcement until every subscriber has it, with some subscribers and with ten times as many. */
public record FanOuts(Bench bench) {
    private static final String ANNOUNCEMENT = """
            {"title":"News","content":"Text","boardId":"news"}""";

    public void measure() throws Exception {
        int many = bench.plan().rows();
        try (Site small = bench.rig().newSite(Map.of());
                Site large = bench.rig().newSite(Map.of())) {
            subscribe(small, many / 10);
            subscribe(large, many);
            seconds(small, many / 10);
            for (int round = 0; round < bench.plan().rounds(); round++) {
                bench.report().add("fanout.few", "s", seconds(small, many / 10));
                bench.report().add("fanout.many", "s", seconds(large, many));
            }
        }
        bench.report().ratio(Ratio.FANOUT_TENFOLD_TIME, "fanout.many", "fanout.few");
    }

    private static void subscribe(Site site, int count) {
        site.mysql().migrate("notifications");
        Numbers.insert(site, "INSERT INTO hotboard_subscribers (user_id, since) SELECT n, '2020-01-01'", count);
    }

    private double seconds(Site site, int subscribers) throws Exception {
        double seconds = bench.rig().worker(Contender.HOTBOARD).running(site, () -> {
            String finished = "SELECT COUNT(*) FROM hotboard_notices WHERE told_up_to IS NULL";
            long before = number(site, finished);
            try (Http http = new Http(site.port())) {
                long start = System.nanoTime();
                http.post("/api/admin/announcements", site.settings().get(ADMIN_TOKEN), ANNOUNCEMENT);
                Wait.until("the fan-out to end", () -> number(site, finished) > before);
                return Wait.secondsSince(start);
            }
        });
        long told = number(site, "SELECT COUNT(*) FROM hotboard_inbox");
        if (told != subscribers) {
            throw new IllegalStateException(subscribers + " subscribers got " + told + " notifications");
        }
        site.mysql().run(sql -> sql.execute("TRUNCATE hotboard_inbox"));
        return seconds;
    }

    private static long number(Site site, String query) {
        return site.mysql().run(sql -> sql.select(query).mapTo(long.class).one());
    }
}
