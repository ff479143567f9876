package dev.hotboard.ranker;

import static dev.hotboard.ranker.Site.START;
import static dev.hotboard.ranker.Site.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.projection.ListReader;
import dev.hotboard.projection.TallyReader;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import java.net.URI;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

class OutagesIT {
    private static final TestServers SERVERS = TestServers.dedicated();
    private static final ListId TODAY = new ListId(Ranking.DAILY, LocalDate.parse("2026-03-03"), "big:small");

    private final URI redisUrl = SERVERS.newRedis();
    private Site site;
    private Path state;

    @BeforeEach
    void startWithHistory(@TempDir Path directory) {
        state = directory;
        site = new Site(SERVERS.kafkaServers(), redisUrl, directory);
        site.send(Histories.random(1, 150, START));
        site.start();
        site.awaitExact();
    }

    @AfterEach
    void closeSite() {
        site.close();
    }

    @AfterAll
    static void closeServers() {
        SERVERS.close();
    }

    @Test
    void aWipedRedisIsToldFromEmptyListsAndIsRefilledWithoutAnEvent() {
        ListReader reader = new ListReader(site.redis, site.rules);
        long version = reader.read(TODAY).version();

        site.redis.flushDB();
        site.awaitExact();
        assertThat(reader.read(TODAY).version()).isEqualTo(version);
        patiently()
                .until(() -> new TallyReader(site.redis, site.rules)
                        .read(List.of("a0"))
                        .of("a0")
                        .isPresent());

        site.stop();
        site.redis.flushDB();
        assertThat(reader.read(TODAY).isFilled()).isFalse();
    }

    @Test
    void redisCatchesUpFromAnOlderSnapshotAndWithWhatItMissedWhileDown() {
        try (Jedis admin = new Jedis(redisUrl)) {
            admin.save();
        }
        site.send(Histories.random(2, 150, START));
        site.awaitExact();

        SERVERS.redis().kill();
        site.send(Histories.random(3, 150, START));
        patiently().until(() -> site.health("job.list-sink").status() == PartState.Status.DEGRADED);
        SERVERS.redis().start();

        site.awaitExact();
    }

    @Test
    void aSubscriberHearsOfChangedListsAlsoAfterRedisRestarts() {
        Set<ListId> heard = ConcurrentHashMap.newKeySet();
        AtomicInteger doubts = new AtomicInteger();
        ListChanges changes = ListChanges.subscribe(site.redis, new ListChanges.Listener() {
            @Override
            public void changed(ListId list) {
                heard.add(list);
            }

            @Override
            public void anyChanged() {
                doubts.incrementAndGet();
            }
        });
        try (changes) {
            patiently().until(() -> doubts.get() > 0);
            SERVERS.redis().stop();
            SERVERS.redis().start();
            site.send(List.of(Events.created("new", "big:small", START)));

            patiently().until(() -> {
                site.send(List.of(Events.viewed("new", 1_000, START)));
                return heard.contains(TODAY);
            });
            assertThat(doubts).hasValueGreaterThan(1);
        }
    }

    @Test
    void rankingGoesOnAfterKafkaRestarts() {
        site.send(Histories.random(2, 150, START));
        SERVERS.kafka().stop();
        SERVERS.kafka().start();
        site.send(Histories.random(3, 150, START));

        site.awaitExact();
    }

    @Test
    void aRedisThatHoldsAnotherInstallationIsLeftAlone() {
        try (Site other = new Site(SERVERS.kafkaServers(), redisUrl, state)) {
            other.send(Histories.random(9, 50, START));
            Monitor monitor = other.monitor;
            Ranker ranker = Ranker.start(new RankerConfig(other.kafka, other.rules, state, 0), other.redis, monitor);
            try (ranker) {
                patiently().until(() -> other.health().status() == PartState.Status.DOWN);
                assertThat(other.health().detail()).contains("HOTBOARD_REDIS_URL");
            }
        }
        site.awaitExact();
    }
}
