package dev.hotboard.ranker;

import static dev.hotboard.ranker.Site.START;
import static dev.hotboard.ranker.Site.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.streams.errors.LogAndContinueProcessingExceptionHandler;
import org.awaitility.core.ConditionTimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashesIT {
    private static final String ROCKSDB = "rocksdb";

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
    void anErrorInTheCommitHookLeavesNoStoreLocked(@TempDir Path state) {
        AtomicBoolean failing = new AtomicBoolean();
        InstantSource failingBeforeCommits = () -> {
            if (failing.get() && isCalledFrom(CommitHook.class)) {
                throw new StackOverflowError("planted fault");
            }
            return START;
        };
        try (Site site = newSite(state)) {
            site.start(failingBeforeCommits.withZone(ZoneOffset.UTC));

            failing.set(true);
            site.send(Histories.random(1, 100, START));
            patiently().until(() -> site.counted("hotboard.ranker.restarts") > 0);
            failing.set(false);

            site.awaitExact();
        }
    }

    @Test
    void aListIsServedBeforeItsCommitAndIsRightAfterTheTransactionIsAborted(@TempDir Path state) {
        Semaphore commits = new Semaphore(1);
        AtomicBoolean aborts = new AtomicBoolean();
        InstantSource holdingCommits = () -> {
            if (isCalledFrom(CommitHook.class)) {
                commits.acquireUninterruptibly();
                commits.release();
                if (aborts.getAndSet(false)) {
                    throw new IllegalStateException("planted fault");
                }
            }
            return START;
        };
        ListId daily = new ListId(Ranking.DAILY, LocalDate.ofInstant(START, ZoneOffset.UTC), null);
        try (Site site = newSite(state)) {
            site.start(holdingCommits.withZone(ZoneOffset.UTC));
            site.send(List.of(Events.created("a", "b", START), Events.liked("a", START)));
            site.awaitExact();

            // A like is late for its early write if a commit has just begun, and another then tries again.
            patiently().until(() -> {
                commits.acquireUninterruptibly();
                long likes = site.history.size();
                site.send(List.of(Events.liked("a", START)));
                try {
                    await().atMost(Duration.ofSeconds(2))
                            .until(() -> site.served(daily).get(0).counts().likes() == likes);
                    aborts.set(true);
                    site.send(List.of(Events.of(EventType.ARTICLE_UNLIKED, "a", START)));
                    return true;
                } catch (ConditionTimeoutException late) {
                    return false;
                } finally {
                    commits.release();
                }
            });

            patiently().until(() -> site.counted("hotboard.ranker.restarts") > 0);
            site.awaitExact();
        }
    }

    /** A killed process's stores are ahead of Kafka. Those of a twin that has counted more events stand in for them. */
    @Test
    void theFilesThatAKilledProcessLeavesAreNotTrusted(@TempDir Path directory) throws IOException {
        List<Event> committed = Histories.random(1, 100, START);
        List<Event> uncommitted = Histories.random(2, 100, START);
        Path ahead = directory.resolve("ahead");
        try (Site twin = newSite(ahead)) {
            twin.send(committed);
            twin.send(uncommitted);
            twin.start();
            twin.awaitExact();
        }
        Path state = directory.resolve("state");
        Path leftovers = directory.resolve("leftovers");
        try (Site site = newSite(state)) {
            site.send(committed);
            site.start();
            site.awaitExact();
            site.stop();
            // A clean stop marks the files as sound, and the next start must take that mark away.
            site.start();
            copy(state, leftovers, ROCKSDB);
            site.stop();
            Utils.delete(state.toFile());
            Files.move(leftovers, state);
            for (int partition = 0; partition < Site.PARTITIONS; partition++) {
                copy(
                        task(ahead, partition).resolve(ROCKSDB),
                        task(state, partition).resolve(ROCKSDB),
                        "LOCK");
            }

            site.send(uncommitted);
            site.start();

            site.awaitExact();
        }
    }

    /** With the settings by which an operator could make Kafka Streams keep dirty files and skip failed records. */
    private static Site newSite(Path state) {
        return new Site(
                TestServers.shared().kafkaServers(),
                TestServers.shared().newRedis(),
                state,
                Map.of(
                        "enable.transactional.statestores",
                        "true",
                        "processing.exception.handler",
                        LogAndContinueProcessingExceptionHandler.class.getName()));
    }

    private static boolean isCalledFrom(Class<?> caller) {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getClassName().equals(caller.getName())));
    }

    private static Path task(Path state, int partition) throws IOException {
        try (Stream<Path> files = Files.walk(state)) {
            return files.filter(file -> file.endsWith("0_" + partition))
                    .findAny()
                    .orElseThrow();
        }
    }

    private static void copy(Path from, Path to, String except) throws IOException {
        Files.copy(from, to);
        if (Files.isDirectory(from)) {
            try (Stream<Path> files = Files.list(from)) {
                for (Path file : files.filter(file -> !file.endsWith(except)).toList()) {
                    copy(file, to.resolve(file.getFileName()), except);
                }
            }
        }
    }
}
