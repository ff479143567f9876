package dev.hotboard.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Payload;
import dev.hotboard.events.Topics;
import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.PostgresAccess;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.outbox.Outbox;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.awaitility.core.ConditionFactory;

/** One test's database, topic and Redis, with the relays that it starts on them. */
final class Rig implements AutoCloseable {
    private static final Duration BEAT = Duration.ofMillis(400);
    private static final int PARTITIONS = 2;

    /** The poller takes nothing but what a sweep asks for. */
    static final RelayConfig TAIL_ONLY = new RelayConfig(true, 4, Duration.ofHours(1), BEAT);

    static final RelayConfig POLLER_ONLY = new RelayConfig(false, 4, Duration.ZERO, BEAT);
    static final RelayConfig BOTH = new RelayConfig(true, 4, Duration.ofSeconds(2), BEAT);

    final MySqlLogin login;
    final Database database;
    final KafkaCluster kafka;
    URI redis;
    private final KafkaConsumer<String, byte[]> consumer;
    private final List<Event> published = new ArrayList<>();
    private final List<RunningRelay> relays = new ArrayList<>();

    Rig() {
        this(TestServers.shared(), TestServers.shared());
    }

    /** Apart, so that a test which stops one server need not start the others anew. */
    Rig(TestServers forMySql, TestServers forKafka) {
        this(forMySql, forKafka, Map.of());
    }

    Rig(TestServers forMySql, TestServers forKafka, Map<String, String> kafkaSettings) {
        this(loginTo(forMySql.newDatabase()), forKafka, kafkaSettings);
    }

    static Rig onPostgres(TestServers servers) {
        PostgresAccess access = servers.newPostgresDatabase();
        return new Rig(new MySqlLogin(access.url(), access.user(), access.password()), TestServers.shared(), Map.of());
    }

    private static MySqlLogin loginTo(MySqlAccess access) {
        return new MySqlLogin(access.url(), access.user(), access.password());
    }

    private Rig(MySqlLogin login, TestServers forKafka, Map<String, String> kafkaSettings) {
        this.login = login;
        database = Database.forLongQueries(login);
        redis = TestServers.shared().newRedis();
        Topics topics = new Topics("relay-" + UUID.randomUUID());
        Map<String, String> client = new HashMap<>(kafkaSettings);
        client.put("bootstrap.servers", forKafka.kafkaServers());
        kafka = new KafkaCluster(client, topics, PARTITIONS, 1);
        kafka.ensure(kafka.topic(topics.events(), Map.of()));
        consumer = new KafkaConsumer<>(
                kafka.clientConfig(Map.of("auto.offset.reset", "earliest", "fetch.max.wait.ms", 50)),
                new StringDeserializer(),
                new ByteArrayDeserializer());
        consumer.assign(IntStream.range(0, PARTITIONS)
                .mapToObj(partition -> new TopicPartition(topics.events(), partition))
                .toList());
    }

    static ConditionFactory eventually() {
        return await().atMost(Duration.ofMinutes(2)).pollInSameThread();
    }

    static Event like() {
        String id = UUID.randomUUID().toString();
        return new Event(id, EventType.ARTICLE_LIKED, id.substring(0, 2), Instant.now(), Payload.Engagement.ONE);
    }

    Rig migrated() {
        OutboxSchema.prepare(database);
        return this;
    }

    RunningRelay start(RelayConfig config) {
        return start(config, login, login);
    }

    RunningRelay start(RelayConfig config, MySqlLogin statements, MySqlLogin binlog) {
        RunningRelay relay = new RunningRelay(this, config, statements, binlog);
        relays.add(relay);
        return relay;
    }

    /** A relay that delivers by the {@code tail} or by the {@code poller} alone. */
    RunningRelay startOnly(String path) {
        if (path.equals("poller")) {
            return start(POLLER_ONLY);
        }
        RunningRelay relay = start(TAIL_ONLY);
        relay.awaitStreaming();
        return relay;
    }

    MySqlLogin through(int port) {
        return new MySqlLogin(login.url().replaceFirst(":[0-9]+/", ":" + port + "/"), login.user(), login.password());
    }

    List<Event> append(int count) {
        List<Event> events = IntStream.range(0, count).mapToObj(i -> like()).toList();
        database.useTransaction(handle -> events.forEach(event -> Outbox.append(handle, event)));
        return events;
    }

    void insert(String payload) {
        execute("INSERT INTO outbox (payload) VALUES (?)", payload);
    }

    void execute(String sql, Object... arguments) {
        database.run(handle -> handle.execute(sql, arguments));
    }

    long rows(String table) {
        return database.run(handle ->
                handle.select("SELECT COUNT(*) FROM " + table).mapTo(Long.class).one());
    }

    /** Everything on the topic so far, duplicates included. */
    List<Event> published() throws InvalidEventException {
        Map<TopicPartition, Long> ends = consumer.endOffsets(consumer.assignment());
        while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
            for (ConsumerRecord<String, byte[]> record : consumer.poll(Duration.ofMillis(50))) {
                Event event = EventJson.read(record.value());
                assertThat(record.key()).isEqualTo(event.articleId());
                published.add(event);
            }
        }
        return published;
    }

    void awaitPublished(List<Event> events) {
        eventually().until(() -> new HashSet<>(published()).containsAll(events));
    }

    void awaitDelivered(List<Event> events) {
        awaitPublished(events);
        eventually().until(() -> rows("outbox") == 0);
    }

    /** Writes some events and asserts that this relay's tail published them. */
    void assertTailDelivers(RunningRelay relay) {
        relay.awaitStreaming();
        double before = relay.delivered("tail");
        awaitDelivered(append(5));
        eventually().until(() -> relay.delivered("tail") >= before + 5);
    }

    /** Writes some events and asserts that this relay's poller, and not its tail, published them. */
    void assertPollerDelivers(RunningRelay relay) {
        double byTail = relay.delivered("tail");
        double byPoller = relay.delivered("poller");
        awaitPublished(append(5));
        eventually().until(() -> relay.delivered("poller") >= byPoller + 5);
        assertThat(relay.delivered("tail")).isEqualTo(byTail);
    }

    @Override
    public void close() {
        relays.forEach(RunningRelay::close);
        consumer.close();
        database.close();
    }
}
