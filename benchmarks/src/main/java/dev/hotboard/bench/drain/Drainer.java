package dev.hotboard.bench.drain;

import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;

import dev.hotboard.bench.rig.Rig;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.workload.Workload;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import redis.clients.jedis.UnifiedJedis;

/** One side of a drain: the JVM that does it, and how to tell that it is done. */
record Drainer(
        String name, Worker worker, Duration warmUp, BiFunction<Workload, UnifiedJedis, Callable<Boolean>> finish) {
    /** Lets the start-up's last compilations end. */
    private static final long SETTLE_MS = 1_000;

    /** Looks at a site whose drain has ended, before it is removed. */
    @FunctionalInterface
    interface Inspection {
        void of(Site site) throws Exception;
    }

    /** Events a second, from the release of the backlog until Redis holds the right lists. */
    double drain(Rig rig, Workload workload, Inspection afterwards) throws Exception {
        String retention = Integer.toString(workload.rules().retentionDays());
        try (Site site = rig.newSite(Map.of(RETENTION_DAYS.name(), retention));
                Backlog backlog = new Backlog(site.kafka())) {
            backlog.write(workload.events());
            double seconds = worker.running(site, () -> {
                Callable<Boolean> done = finish.apply(workload, site.redis());
                Thread.sleep(SETTLE_MS);
                long start = System.nanoTime();
                backlog.release();
                Wait.until(name + " to match the brute-force count", done);
                return Wait.secondsSince(start);
            });
            afterwards.of(site);
            if (!finish.apply(workload, site.redis()).call()) {
                throw new IllegalStateException(name + " matched the brute-force count, but did not end there");
            }
            return workload.events().size() / seconds;
        }
    }
}
