package dev.hotboard.query.stream;

import static dev.hotboard.query.Fixtures.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.query.QueryInstance;
import dev.hotboard.query.SharedSite;
import dev.hotboard.query.TestSite;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedSite.class)
class StreamStrainIT {
    private final TestSite site;

    StreamStrainIT(TestSite site) {
        this.site = site;
    }

    @Test
    void aThousandStreamsAllGetAChangeWithoutAThreadEach() throws IOException {
        List<StreamClient> streams = new ArrayList<>();
        try (QueryInstance query = new QueryInstance(site)) {
            query.await("daily?boardId=crowd");
            int threads = ManagementFactory.getThreadMXBean().getThreadCount();
            for (int i = 0; i < 1_000; i++) {
                streams.add(new StreamClient(query, "daily", "boardId=crowd"));
                streams.get(i).next();
            }

            site.create("star", "crowd", 1);

            for (StreamClient stream : streams) {
                assertThat(stream.nextScores()).containsExactly("star=1");
            }
            assertThat(query.openStreams()).isEqualTo(1_000);
            assertThat(ManagementFactory.getThreadMXBean().getThreadCount() - threads)
                    .isLessThan(100);
        } finally {
            for (StreamClient stream : streams) {
                stream.close();
            }
        }
    }

    @Test
    void aClientThatNeverReadsHoldsUpNobodyAndIsDropped() throws IOException {
        try (QueryInstance query =
                new QueryInstance(site, site.redisUrl, new StreamLimits(10, Duration.ofSeconds(1)))) {
            createLarge(query, "deaf");
            try (StreamClient deaf = new StreamClient(query, "daily", "boardId=deaf");
                    StreamClient keen = new StreamClient(query, "daily", "boardId=deaf")) {
                change(keen, "deaf", 15);

                eventually().until(() -> query.openStreams() == 1);
                assertThat(query.monitor
                                .meters()
                                .counter("hotboard.streams.dropped")
                                .count())
                        .isOne();
                assertThat(deaf.after("HTTP/1.1 ")).startsWith("200");
            }
        }
    }

    @Test
    void aSlowClientSkipsToTheLatestList() throws IOException {
        try (QueryInstance query = new QueryInstance(site, site.redisUrl, new StreamLimits(10, Duration.ofHours(1)))) {
            createLarge(query, "slow");
            try (StreamClient slow = new StreamClient(query, "daily", "boardId=slow");
                    StreamClient keen = new StreamClient(query, "daily", "boardId=slow")) {
                change(keen, "slow", 25);

                assertThat(slow.skipTo("slow=26")).isLessThan(20);
            }
        }
    }

    @Test
    void heartbeatEventsComeOnlyWhenAskedForAndWhileTheListCanBeRead() throws Exception {
        try (TestServers servers = TestServers.dedicated();
                TestSite own = new TestSite(servers.newRedis());
                QueryInstance query =
                        new QueryInstance(own, own.redisUrl, new StreamLimits(10, Duration.ofMillis(300)))) {
            query.await("daily");
            try (StreamClient asking = new StreamClient(query, "daily", "heartbeat=true");
                    StreamClient plain = new StreamClient(query, "daily", "")) {
                asking.next();
                plain.next();
                asking.after("event: heartbeat");
                asking.after("event: heartbeat");

                servers.redis().kill();
                // Eight in a row span two of the sweeps that would have read the list.
                for (int comments = 0, lines = 0; comments < 8; lines++) {
                    String line = asking.after("");
                    comments = line.startsWith("event") ? 0 : comments + (line.startsWith(":") ? 1 : 0);
                    assertThat(lines).isLessThan(200);
                }
                servers.redis().start();
                asking.after("event: heartbeat");

                own.create("a", "b", 1);
                assertThat(plain.after("event: ")).isEqualTo("ranking");
            }
        }
    }

    @Test
    void listsAreUnavailableWhileRedisIsDownAndAnOpenStreamOutlastsThat() throws Exception {
        try (TestServers servers = TestServers.dedicated();
                TestSite own = new TestSite(servers.newRedis());
                QueryInstance query = new QueryInstance(own)) {
            own.create("a", "b", 1);
            query.await("daily", "a=1");
            try (StreamClient stream = new StreamClient(query, "daily", "")) {
                stream.next();

                servers.redis().kill();
                own.view("a", 1);
                eventually()
                        .untilAsserted(() -> assertThat(
                                        query.api.get("/api/rankings/daily").refused(503))
                                .contains("Redis"));
                assertThat(query.api.get("/api/rankings/daily/stream").refused(503))
                        .contains("Redis");
                servers.redis().start();

                assertThat(stream.nextScores()).as("and never an empty list").containsExactly("a=2");
                query.await("daily", "a=2");
            }
        }
    }

    /** An entry of about 12 KB, so that a few events fill a socket's buffers. */
    private void createLarge(QueryInstance query, String id) {
        site.send(
                EventType.ARTICLE_CREATED,
                id,
                site.noon,
                new Payload.Description("🔥".repeat(1_000), id, null, "🔥".repeat(2_000), null));
        site.view(id, 1);
        query.await("daily?boardId=" + id, id + "=1");
    }

    private void change(StreamClient keen, String id, int times) throws IOException {
        for (int score = 2; score <= times + 1; score++) {
            site.view(id, 1);
            keen.skipTo(id + "=" + score);
        }
    }
}
