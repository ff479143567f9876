package dev.hotboard.bench.drain;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.worker.Contender;
import dev.hotboard.bench.workload.Finish;
import dev.hotboard.bench.workload.Scenarios;
import dev.hotboard.bench.workload.ServedFinish;
import dev.hotboard.bench.workload.Shape;
import dev.hotboard.bench.workload.Workload;
import dev.hotboard.lists.Scope;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedRankings;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** The time from a whole minute until Redis serves that minute, with every article inside two rolling windows. */
public record MinuteTicks(Bench bench) {
    private static final String RULES = """
            rankings:
              hot: {score: "log10(max(2, likes + 2)) / pow(age + 2, 1.8)", articles: P7D, size: 100}
              rising: {score: 3 * likes + views, events: PT24H, size: 100}
            """;
    private static final List<ListRequest> PROBE = List.of(new ListRequest("rising", null, List.of(Scope.SITE)));

    /** Leaves the last check time to end before the minute. */
    private static final Duration NOTICE = Duration.ofSeconds(2);

    public void measure() throws Exception {
        int articles = Shape.standard(bench.plan().events()).articles();
        Workload workload = Workload.of(Scenarios.lastDay(articles, Instant.now()), RULES);
        Worker ranker = bench.rig().worker(Contender.RANKER);
        try (Site site = Drainer.newSite(bench.rig(), workload)) {
            ranker.running(site, () -> {
                new RankerRun(site, ranker).count(workload.events(), workload);
                if (!bench.plan().engineWarmUp().isZero()) {
                    tick(site, workload);
                }
                for (int round = 0; round < bench.plan().rounds(); round++) {
                    bench.report().add("tick.seconds", "s", tick(site, workload));
                }
                return site;
            });
        }
        bench.report().median(Ratio.TICK_SECONDS, "tick.seconds");
    }

    private static double tick(Site site, Workload workload) throws Exception {
        Finish finish = new ServedFinish(workload, site.redis());
        ServedRankings reader = new ServedRankings(site.redis(), workload.settings());
        Instant minute =
                Instant.now().plus(NOTICE).truncatedTo(ChronoUnit.MINUTES).plus(Duration.ofMinutes(1));
        Thread.sleep(Duration.between(Instant.now(), minute).toMillis());
        Wait.until(
                "the lists of " + minute,
                () -> reader.withGeneration(generation -> reader.lists(generation, PROBE))
                        .map(lists -> lists.get(0).asOf())
                        .filter(asOf -> !asOf.isBefore(minute))
                        .isPresent());
        double seconds = (double) Duration.between(minute, Instant.now()).toMillis() / 1_000;
        finish.fault().ifPresent(fault -> {
            throw new IllegalStateException("Redis serves " + minute + ", but " + fault);
        });
        return seconds;
    }
}
