package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.events.Event;
import dev.hotboard.events.Topics;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.plumbing.testing.MovableClock;
import dev.hotboard.projection.ListReader;
import dev.hotboard.projection.StoredList;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.testing.BruteForce;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.awaitility.core.ConditionFactory;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.resps.Tuple;

/** An installation of its own on real Kafka and Redis, with three partitions and the history that it was sent. */
final class Site implements AutoCloseable {
    static final Instant START = Instant.parse("2026-03-03T12:00:00Z");
    static final int PARTITIONS = 3;

    final MovableClock clock = new MovableClock(START);
    final KafkaCluster kafka;
    final RedisClient redis;
    final List<Event> history = new ArrayList<>();
    RankingRules rules = RankingRules.DEFAULT;
    Monitor monitor = Monitor.standalone(clock);

    private final Path stateRoot;
    private final EventPublisher publisher;
    private final List<Ranker> rankers = new ArrayList<>();

    Site(String kafkaServers, URI redisUrl, Path stateRoot) {
        this(kafkaServers, redisUrl, stateRoot, Map.of());
    }

    Site(String kafkaServers, URI redisUrl, Path stateRoot, Map<String, String> passedThrough) {
        Map<String, String> client = new HashMap<>(passedThrough);
        client.put("bootstrap.servers", kafkaServers);
        Topics topics = new Topics("t" + UUID.randomUUID());
        new KafkaCluster(client, topics, PARTITIONS, 1).ensureEventTopics(Duration.ofDays(14));
        // Another count than the topic has, which the ranker must go by.
        this.kafka = new KafkaCluster(client, topics, PARTITIONS + 1, 1);
        this.redis = RedisPool.open(redisUrl);
        this.stateRoot = stateRoot;
        this.publisher = new EventPublisher(kafka);
    }

    static ConditionFactory patiently() {
        return await().atMost(Duration.ofMinutes(2)).pollInSameThread();
    }

    /** Starts one more ranker, and waits until it is ready. */
    Ranker start() {
        return start(clock);
    }

    Ranker start(Clock rankersClock) {
        monitor = Monitor.standalone(rankersClock);
        Ranker ranker = Ranker.start(new RankerConfig(kafka, rules, stateRoot, 1), redis, monitor);
        rankers.add(ranker);
        patiently().until(() -> health().status() == PartState.Status.UP);
        return ranker;
    }

    void stop(Ranker ranker) {
        rankers.remove(ranker);
        ranker.close();
    }

    void stop() {
        List.copyOf(rankers).forEach(this::stop);
    }

    PartState health() {
        return health("ranker");
    }

    PartState health(String part) {
        return Objects.requireNonNull(monitor.health().parts().get(part));
    }

    double counted(String counter) {
        return monitor.meters().get(counter).counter().count();
    }

    void send(List<Event> events) {
        history.addAll(events);
        sendUnrecorded(events);
    }

    void sendUnrecorded(List<Event> events) {
        publisher.sendAll(events, Duration.ofSeconds(60));
    }

    void produce(int partition, @Nullable String key, byte @Nullable [] value) throws Exception {
        try (Producer<byte[], byte[]> producer = new KafkaProducer<>(
                kafka.clientConfig(Map.of("compression.type", "gzip", "max.request.size", 16 << 20)),
                new ByteArraySerializer(),
                new ByteArraySerializer())) {
            byte[] bytes = key == null ? null : key.getBytes(UTF_8);
            producer.send(new ProducerRecord<>(kafka.topics().events(), partition, bytes, value))
                    .get();
        }
    }

    List<Entry> served(ListId list) {
        StoredList stored = new ListReader(redis, rules).read(list);
        assertThat(stored.isFilled()).as("Redis is filled").isTrue();
        return stored.entries(clock.instant());
    }

    /** Waits until every list and every public sorted set is what a brute-force count of the history gives. */
    void awaitExact() {
        patiently().ignoreExceptions().untilAsserted(() -> {
            Histories.assertLists(this::served, history, rules, clock.instant());
            BruteForce expected = new BruteForce(history, rules);
            for (ListId list : expected.lists()) {
                if (list.ranking() == Ranking.DAILY && list.boardId() == null) {
                    assertSortedSet(list, expected.entries(list, clock.instant()));
                }
            }
        });
    }

    private void assertSortedSet(ListId list, List<Entry> expected) {
        String key = "hot-article:list:" + DateTimeFormatter.BASIC_ISO_DATE.format(list.date());
        assertThat(redis.zrangeWithScores(key, 0, -1).stream()
                        .collect(Collectors.toMap(Tuple::getElement, Tuple::getScore)))
                .isEqualTo(expected.stream()
                        .collect(Collectors.toMap(
                                Entry::id, entry -> entry.score().doubleValue())));
        if (!expected.isEmpty()) {
            assertThat(redis.ttl(key))
                    .isBetween(1L, Duration.ofDays(rules.retentionDays() + 1L).toSeconds());
        }
    }

    @Override
    public void close() {
        stop();
        publisher.close();
        redis.close();
    }
}
