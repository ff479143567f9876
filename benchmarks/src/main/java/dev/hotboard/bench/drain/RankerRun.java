package dev.hotboard.bench.drain;

import static dev.hotboard.app.settings.SettingsCatalog.ADMIN_TOKEN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.workload.Finish;
import dev.hotboard.bench.workload.ServedFinish;
import dev.hotboard.bench.workload.Workload;
import dev.hotboard.events.Event;
import dev.hotboard.ruleslog.RulesLog;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.util.List;

/** Times the steps of a ranker that is running, each until Redis serves the lists that it must lead to. */
record RankerRun(Site site, Worker ranker) {
    private static final String RESTARTS = "hotboard_ranker_restarts_total ";

    /** Seconds to count more events, which make the history that of the workload. */
    double count(List<Event> more, Workload after) throws Exception {
        try (Backlog backlog = new Backlog(site.kafka())) {
            backlog.write(more);
            Finish finish = new ServedFinish(after, site.redis());
            return seconds(backlog::release, finish);
        }
    }

    /** Seconds to count the history again under the workload's rules. */
    double rebuild(Workload after) throws Exception {
        try (RulesLog log = site.openRulesLog()) {
            Finish finish = new ServedFinish(after, site.redis(), log.read().version() + 1);
            return seconds(() -> log.apply(after.rules().getBytes(UTF_8)), finish);
        }
    }

    /** How often Kafka Streams has died, as it does when a transaction times out. */
    double restarts() throws IOException {
        URLConnection request = URI.create("http://127.0.0.1:" + site.port() + "/metrics")
                .toURL()
                .openConnection();
        request.setRequestProperty("Authorization", "Bearer " + site.settings().get(ADMIN_TOKEN));
        try (InputStream metrics = request.getInputStream()) {
            return new String(metrics.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(RESTARTS))
                    .mapToDouble(line -> Double.parseDouble(line.substring(RESTARTS.length())))
                    .findAny()
                    .orElseThrow(() -> new IOException("The ranker has no metric " + RESTARTS));
        }
    }

    private double seconds(Runnable step, Finish finish) throws Exception {
        long start = System.nanoTime();
        step.run();
        finish.await(ranker);
        double seconds = Wait.secondsSince(start);
        Finish withTexts = finish::faultAtRest;
        withTexts.await(ranker);
        return seconds;
    }
}
