package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.Topics;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.testing.MovableClock;
import dev.hotboard.ranking.Candidate;
import dev.hotboard.ranking.CandidateFormat;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.ListPart;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import dev.hotboard.ranking.TallyFormat;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.UUID;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.BytesDeserializer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TestInputTopic;
import org.apache.kafka.streams.TopologyTestDriver;

/** The topology without a broker. It serves lists from what the topology sends to Kafka, as the sink would. */
final class DrivenRanker implements AutoCloseable {
    final MovableClock clock;

    private final RankingRules rules;
    private final RocksMemory memory = new RocksMemory(1);
    private final RankerTopology topology;
    private final TopologyTestDriver driver;
    private final TestInputTopic<byte[], byte[]> events;
    private final Map<String, Map<Bytes, byte[]>> changelogs = new HashMap<>();
    private Instant systemTime = Instant.parse("2026-01-01T00:00:00Z");

    DrivenRanker(RankingRules rules, Instant now) {
        this.clock = new MovableClock(now);
        this.rules = rules;
        Topics topics = new Topics("t" + UUID.randomUUID());
        this.topology = new RankerTopology(topics, 1, rules, Monitor.standalone(clock), new OwnedPartitions());
        Properties config = new Properties();
        config.put(StreamsConfig.APPLICATION_ID_CONFIG, topology.applicationId());
        config.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        config.put(StreamsConfig.DEFAULT_KEY_SERDE_CLASS_CONFIG, Serdes.ByteArraySerde.class);
        config.put(StreamsConfig.DEFAULT_VALUE_SERDE_CLASS_CONFIG, Serdes.ByteArraySerde.class);
        this.driver = new TopologyTestDriver(topology.build(memory, RankerTopology.CHANGELOG), config, systemTime);
        this.events = driver.createInputTopic(topics.events(), new ByteArraySerializer(), new ByteArraySerializer());
    }

    void send(Event... sent) {
        send(List.of(sent));
    }

    void send(List<Event> sent) {
        sent.forEach(event -> sendAfter(Duration.ZERO, event));
    }

    /** Sends an event that has been on the topic for that long. */
    void sendAfter(Duration wait, Event event) {
        events.pipeInput(event.articleId().getBytes(UTF_8), EventJson.write(event), systemTime.minus(wait));
    }

    /** The key and value of the dead letter that this record becomes. */
    KeyValue<byte[], byte[]> deadLetterOf(byte[] key, byte[] value) {
        events.pipeInput(key, value);
        return driver.createOutputTopic(
                        topology.topics().deadLetters(), new ByteArrayDeserializer(), new ByteArrayDeserializer())
                .readKeyValue();
    }

    LoggedStore store(String name) {
        return (LoggedStore) Objects.requireNonNull(driver.getAllStateStores().get(name));
    }

    /** A second state on the same stores, for a test that chooses when to write and sends nothing to the topology. */
    PartitionState partition(RankingRules ownRules, long openListBytes) {
        return new PartitionState(this::store, ownRules, meters(), new WriteBudget(Long.MAX_VALUE, 1), openListBytes);
    }

    static void finishUpkeep(PartitionState state, Instant now) {
        boolean more = true;
        while (more) {
            more = state.upkeep(now);
        }
    }

    RankerMeters meters() {
        return RankerMeters.in(topology.monitor().meters());
    }

    /** From RocksDB, where a {@link #partition}'s writes show. */
    List<Entry> storedEntries(ListId list, RankingRules ownRules) {
        return entriesOf(store(ListStore.STORE).table().get(ListPart.key(list)), list, ownRules);
    }

    /** Moves the clock, and gives the upkeep more turns than a test's state needs even on a slow machine. */
    void advance(Duration step) {
        clock.advance(step);
        for (int turn = 0; turn < 100; turn++) {
            driver.advanceWallClockTime(Upkeep.IDLE_PAUSE);
            systemTime = systemTime.plus(Upkeep.IDLE_PAUSE);
        }
    }

    List<Entry> entries(ListId list) {
        return entriesOf(compacted(ListStore.STORE).get(Bytes.wrap(ListPart.key(list))), list, rules);
    }

    private List<Entry> entriesOf(byte[] stored, ListId list, RankingRules ownRules) {
        List<Candidate> top = stored == null ? List.of() : CandidateFormat.read(new ListPart(stored).top());
        return Candidate.rank(top, list.ranking(), ownRules, clock.instant());
    }

    /** As {@code id=score}. */
    List<String> scores(ListId list) {
        return entries(list).stream()
                .map(entry -> entry.id() + "=" + entry.score())
                .toList();
    }

    Tally tally(String articleId) {
        byte[] stored = compacted(TallyStore.STORE).get(Bytes.wrap(articleId.getBytes(UTF_8)));
        return TallyFormat.read(articleId, Objects.requireNonNull(stored), rules);
    }

    /** What compaction would leave of a store's changelog. */
    Map<Bytes, byte[]> compacted(String store) {
        Map<Bytes, byte[]> kept = changelogs.computeIfAbsent(store, name -> new HashMap<>());
        driver.createOutputTopic(topology.changelogOf(store), new BytesDeserializer(), new ByteArrayDeserializer())
                .readKeyValuesToList()
                .forEach(record -> kept.compute(record.key, (key, former) -> record.value));
        return kept;
    }

    /** Sends Kafka what a {@link #partition} has written. */
    void commit() {
        driver.advanceWallClockTime(Duration.ZERO);
    }

    /** The keys of a store's changelog records that have not been read yet. */
    List<Bytes> loggedKeys(String store) {

        return driver
                .createOutputTopic(topology.changelogOf(store), new BytesDeserializer(), new ByteArrayDeserializer())
                .readKeyValuesToList()
                .stream()
                .map(record -> record.key)
                .toList();
    }

    int rowsInRocksDb(String store) {
        return store(store)
                .table()
                .scan(new byte[0], RocksTable.endOf(new byte[0]), Integer.MAX_VALUE)
                .size();
    }

    @Override
    public void close() {
        driver.close();
        memory.close();
    }
}
