package dev.hotboard.ranker;

import static dev.hotboard.ranker.Site.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.kafka.common.utils.Utils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashesIT {
    @Test
    void aThreadThatDiesInMidTransactionIsReplacedAndNothingIsLostOrDoubled(@TempDir Path state) {
        AtomicInteger readingsLeft = new AtomicInteger(Integer.MAX_VALUE);
        InstantSource failingOnce = () -> {
            if (Thread.currentThread().getName().contains("StreamThread") && readingsLeft.decrementAndGet() == 0) {
                throw new IllegalStateException("planted fault");
            }
            return START;
        };
        try (Site site = newSite(state)) {
            site.start(failingOnce.withZone(ZoneOffset.UTC));

            readingsLeft.set(700);
            site.send(Histories.shuffledWithDuplicates(Histories.random(1, 300, START), 1));

            site.awaitExact();
            assertThat(site.counted("hotboard.ranker.restarts")).isPositive();
        }
    }

    @Test
    void theFilesThatAKilledProcessLeavesAreNotTrusted(@TempDir Path directory) throws IOException {
        Path state = directory.resolve("state");
        Path leftovers = directory.resolve("leftovers");
        try (Site site = newSite(state)) {
            site.send(Histories.random(1, 100, START));
            site.start();
            site.awaitExact();
            site.stop();
            site.start();
            site.send(Histories.random(2, 100, START));
            site.awaitExact();
            copy(state, leftovers);
            site.stop();
            Utils.delete(state.toFile());
            Files.move(leftovers, state);

            site.start();
            site.send(List.copyOf(site.history));
            site.send(Histories.random(3, 100, START));

            site.awaitExact();
        }
    }

    private static Site newSite(Path state) {
        return new Site(
                TestServers.shared().kafkaServers(), TestServers.shared().newRedis(), state);
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }
}
