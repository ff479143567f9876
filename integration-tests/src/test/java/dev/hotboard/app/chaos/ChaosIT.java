package dev.hotboard.app.chaos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.projection.ServedRankings;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.RedisClient;

/**
 * The chaos run. By default it inflicts a few faults and asserts no speed. With {@code -Dchaos.minutes} it goes through
 * every kind for that long, and also holds the installation to its two promises of time. See docs/operations.md.
 */
@Tag("slow")
class ChaosIT {
    private static final int MINUTES = Integer.getInteger("chaos.minutes", 0);
    private static final long SEED = Long.getLong("chaos.seed", 1);
    private static final boolean TIMED = MINUTES > 0;

    private static final Duration PROMISED_RECOVERY = Duration.ofSeconds(30);
    private static final Duration PROMISED_SAVE = Duration.ofMillis(250);

    @Test
    void underFaultsNothingIsLostOrDoubledAndNoListGoesBack(@TempDir Path directory) {
        try (TestServers servers = TestServers.dedicated()) {
            Map<String, String> variables = TestNode.installation(servers);
            Settings settings = new Settings(variables);
            variables.put("_JAVA_OPTIONS", "-Xmx192m -XX:+ExitOnOutOfMemoryError");
            try (Fleet fleet = new Fleet(directory, variables);
                    RedisClient redis = Connections.openRedis(settings)) {
                fleet.awaitReady();
                try (Trial trial = new Trial(fleet.gateway(), settings, SEED)) {
                    Canary canary =
                            new Canary(new ServedRankings(redis, RankingSettings.rules(settings)), trial.ledger);
                    watch(canary, trial);
                    Faults faults =
                            new Faults(fleet, servers, settings, trial.ledger, trial.rules, canary, new Random(SEED));
                    judge(trial, canary, inflict(faults, trial.probe));
                }
            }
        }
    }

    private static void watch(Canary canary, Trial trial) {
        List<String> articles = trial.probe.awaitFreshList(Canary.BOARD);
        trial.load.repeat(
                1,
                Duration.ofMillis(150),
                random -> trial.visitors.like(articles.get(random.nextInt(articles.size()))));
        trial.load.repeat(1, Duration.ofMillis(20), random -> canary.look());
    }

    /** Returns, for each fault, the time from its end until fresh writes to every partition were listed. */
    private static List<Duration> inflict(Faults faults, Probe probe) {
        Iterator<Supplier<String>> plan = TIMED
                ? Stream.generate(faults::shuffled).flatMap(List::stream).iterator()
                : faults.essential().iterator();
        Instant end = Instant.now().plus(Duration.ofMinutes(MINUTES));
        List<Duration> recoveries = new ArrayList<>();
        while (TIMED ? Instant.now().isBefore(end) : plan.hasNext()) {
            String fault = plan.next().get();
            Instant ended = Instant.now();
            probe.awaitFreshList("probe-" + recoveries.size());
            Duration recovery = Duration.between(ended, Instant.now());
            recoveries.add(recovery);
            System.out.printf(
                    "%3d %s %-50s lists moved after %s%n",
                    recoveries.size(), ended.truncatedTo(ChronoUnit.SECONDS), fault, seconds(recovery));
            awaitWhole(faults.fleet(), faults.ledger());
            faults.rules().awaitServed();
            Faults.sleep(Duration.ofSeconds(1));
        }
        return recoveries;
    }

    private static void awaitWhole(Fleet fleet, Ledger ledger) {
        await("every process to be ready")
                .atMost(Duration.ofMinutes(4))
                .pollInterval(Duration.ofMillis(250))
                .ignoreException(UncheckedIOException.class)
                .until(() -> {
                    fleet.restartThoseThatEnded()
                            .forEach(name -> ledger.surprises().add(name + " ended by itself"));
                    return fleet.isReady();
                });
    }

    private static void judge(Trial trial, Canary canary, List<Duration> recoveries) {
        Findings findings = trial.finish(TIMED ? PROMISED_SAVE : Trial.SLOW_SAVE);
        findings.note("readings of the canary", canary.readings());
        findings.note("surprises", trial.ledger.surprises().size());
        List<Duration> sorted = recoveries.stream().sorted().toList();
        Duration slowest = sorted.get(sorted.size() - 1);
        System.out.printf(
                "Seed %d: %d faults; lists moved after a median of %s and at most %s%n%s",
                SEED, sorted.size(), seconds(sorted.get(sorted.size() / 2)), seconds(slowest), findings);

        assertThat(findings.differences()).isEmpty();
        assertThat(trial.ledger.surprises()).isEmpty();
        assertThat(canary.readings()).isPositive();
        if (TIMED) {
            assertThat(slowest).isLessThanOrEqualTo(PROMISED_RECOVERY);
        }
    }

    private static String seconds(Duration duration) {
        return "%.1f s".formatted(duration.toMillis() / 1000.0);
    }
}
