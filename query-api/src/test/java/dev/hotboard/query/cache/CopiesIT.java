package dev.hotboard.query.cache;

import static dev.hotboard.query.Fixtures.eventually;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.localstack.testing.FreezableProxy;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.query.Fixtures;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.RedisClient;

class CopiesIT {
    private static final Duration LONG = Duration.ofMinutes(5);
    private static final Lifetimes PATIENT = new Lifetimes(LONG, LONG, LONG);

    private final Monitor monitor = Monitor.standalone(Clock.systemUTC());
    private final URI url = TestServers.shared().newRedis();
    private final RedisClient redis = RedisPool.open(url);
    private final CopyStore store = new CopyStore(redis, PATIENT, monitor);
    private final Map<String, String> truth = new ConcurrentHashMap<>(Map.of("1", "old"));
    private final AtomicInteger reads = new AtomicInteger();
    private final CompletableFuture<Void> release = new CompletableFuture<>();
    private final Copies<String> copies = store.copies("t", String.class, this::read);
    private final Copies<String> slowCopies = store.copies("t", String.class, ids -> {
        Map<String, String> values = read(ids);
        release.join();
        return values;
    });

    @AfterEach
    void close() {
        release.complete(null);
        store.close();
        redis.close();
    }

    @Test
    void aMissIsRebuiltOnceForAllRequestsOnAllInstances() throws Exception {
        Copies<String> otherInstance = copies;
        List<Reader> readers =
                IntStream.range(0, 10).mapToObj(n -> Reader.of(slowCopies)).toList();
        eventually().until(() -> reads.get() == 1);
        List<Reader> others =
                IntStream.range(0, 10).mapToObj(n -> Reader.of(otherInstance)).toList();
        eventually().until(() -> others.stream().allMatch(Reader::waits));

        release.complete(null);

        for (int i = 0; i < 10; i++) {
            assertThat(readers.get(i).answer().get()).contains("old");
            assertThat(others.get(i).answer().get()).contains("old");
        }
        assertThat(reads).hasValue(1);
    }

    @Test
    void aSlowRebuildNeverOverwritesANewerState() throws Exception {
        assertThat(afterSlowRebuildAcross(() -> truth.put("1", "new"))).contains("new");
    }

    @Test
    void aSlowRebuildNeverBringsBackADeletedValue() throws Exception {
        assertThat(afterSlowRebuildAcross(() -> truth.remove("1"))).isEmpty();
    }

    @Test
    void aRebuildThatBeganBeforeRedisWasWipedIsNotStored() throws Exception {
        assertThat(afterSlowRebuildAcross(() -> {
                    redis.flushDB();
                    truth.put("1", "new");
                }))
                .contains("new");
    }

    @Test
    void aMissingValueIsNotRemembered() {
        assertThat(copies.find("2")).isEmpty();
        truth.put("2", "here");
        assertThat(copies.find("2")).contains("here");
    }

    @Test
    void aRefreshReadsOnlyWhatHasACopy() {
        copies.refresh(List.of("1"));
        assertThat(reads).hasValue(0);
        assertThat(redis.dbSize()).isZero();
    }

    @Test
    void aFailedRebuildMakesNobodyWait() {
        Copies<String> failing = store.copies("t", String.class, ids -> {
            throw new IllegalStateException("no source");
        });
        assertThatThrownBy(() -> failing.find("1")).hasRootCauseMessage("no source");
        assertThat(redis.dbSize()).isZero();
    }

    @Test
    void afterOneTimeoutRequestsGoAroundASilentRedisUntilItAnswers() throws Exception {
        try (FreezableProxy proxy = new FreezableProxy(url.getPort());
                RedisClient proxied = RedisPool.open(Fixtures.onPort(url, proxy.port()));
                CopyStore behindProxy = new CopyStore(proxied, PATIENT, monitor)) {
            Copies<String> values = behindProxy.copies("t", String.class, this::read);
            proxy.freeze();
            assertThat(values.find("1")).contains("old");
            assertThat(behindProxy.isBypassed()).isTrue();

            proxy.thaw();
            eventually().until(() -> values.find("1").isPresent() && redis.exists("hotboard:read:v1:t:1"));
        }
    }

    private Optional<String> afterSlowRebuildAcross(Runnable change) throws Exception {
        Reader slow = Reader.of(slowCopies);
        eventually().until(() -> reads.get() == 1);
        change.run();
        copies.refresh(List.of("1"));
        release.complete(null);
        assertThat(slow.answer().get()).contains("old");
        return copies.find("1");
    }

    private Map<String, String> read(Collection<String> ids) {
        Map<String, String> values = ids.stream().filter(truth::containsKey).collect(toMap(identity(), truth::get));
        reads.incrementAndGet();
        return values;
    }

    private record Reader(Thread thread, FutureTask<Optional<String>> answer) {
        static Reader of(Copies<String> copies) {
            FutureTask<Optional<String>> answer = new FutureTask<>(() -> copies.find("1"));
            Thread thread = new Thread(answer);
            thread.start();
            return new Reader(thread, answer);
        }

        boolean waits() {
            return thread.getState() == Thread.State.WAITING || thread.getState() == Thread.State.TIMED_WAITING;
        }
    }
}
