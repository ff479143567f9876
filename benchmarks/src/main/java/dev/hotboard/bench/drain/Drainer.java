package dev.hotboard.bench.drain;

import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Rig;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.worker.Contender;
import dev.hotboard.bench.workload.CaughtUp;
import dev.hotboard.bench.workload.Finish;
import dev.hotboard.bench.workload.Workload;
import dev.hotboard.ruleslog.RulesLog;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.function.BiFunction;
import redis.clients.jedis.UnifiedJedis;

/** One side of a drain: the JVM that does it, and how to tell that it is done. */
record Drainer(String name, Worker worker, Duration warmUp, BiFunction<Workload, UnifiedJedis, Finish> finish) {
    /** Lets the start-up's last compilations end. */
    private static final long SETTLE_MS = 1_000;

    /** Looks at a site whose drain has ended, before it is removed. */
    @FunctionalInterface
    interface Inspection {
        void of(Site site) throws Exception;
    }

    static Drainer hotboard(Bench bench) throws IOException {
        return new Drainer(
                "hotboard", bench.rig().worker(Contender.RANKER), bench.plan().engineWarmUp(), CaughtUp::new);
    }

    /** An empty site with the workload's retention and rules. */
    static Site newSite(Rig rig, Workload workload) {
        Site site = rig.newSite(Map.of(
                RETENTION_DAYS.name(), Integer.toString(workload.settings().retentionDays())));
        if (!workload.rules().isEmpty()) {
            try (RulesLog log = site.openRulesLog()) {
                log.apply(workload.rules().getBytes(UTF_8));
            }
        }
        return site;
    }

    /** Events a second, from the release of the backlog until Redis holds the right lists. */
    double drain(Rig rig, Workload workload, Inspection afterwards) throws Exception {
        try (Site site = newSite(rig, workload);
                Backlog backlog = new Backlog(site.kafka())) {
            backlog.write(workload.events());
            Finish done = finish.apply(workload, site.redis());
            double seconds = worker.running(site, () -> {
                Thread.sleep(SETTLE_MS);
                long start = System.nanoTime();
                backlog.release();
                done.await(worker);
                double reached = Wait.secondsSince(start);
                if (done.holdsAtOnce()) {
                    return reached;
                }
                done.afterwards().await(worker);
                return Wait.secondsSince(start);
            });
            afterwards.of(site);
            done.confirmAtRest();
            return workload.events().size() / seconds;
        }
    }
}
