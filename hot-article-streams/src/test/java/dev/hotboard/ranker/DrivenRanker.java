package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.Topics;
import dev.hotboard.history.ArticleRecord;
import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.ListRow;
import dev.hotboard.lists.Scope;
import dev.hotboard.lists.StoredTop;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.testing.MovableClock;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SignalCounts;
import dev.hotboard.ruleslog.Installation;
import dev.hotboard.ruleslog.RulesState;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.BytesDeserializer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TestInputTopic;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.test.TestRecord;

/** The topology without a broker. It serves lists from what the topology sends to Kafka, as the sink would. */
final class DrivenRanker implements AutoCloseable {
    private static final Installation ONE_PARTITION = new Installation("id", 1, null);

    final MovableClock clock;

    private final RocksMemory memory = new RocksMemory(1);
    final RankerTopology topology;
    private final TopologyTestDriver driver;
    private final TestInputTopic<byte[], byte[]> events;
    private final Map<String, Map<Bytes, byte[]>> changelogs = new HashMap<>();
    private RulesState log;
    private Instant systemTime = Instant.parse("2026-01-01T00:00:00Z");

    DrivenRanker(RankingRules settings, Instant now) {
        this(settings, 0, now);
    }

    DrivenRanker(RankingRules settings, int historyDays, Instant now) {
        this.clock = new MovableClock(now);
        this.log = RulesState.EMPTY
                .afterStart(ONE_PARTITION, settings, historyDays)
                .afterCounting(1);
        Topics topics = new Topics("t" + UUID.randomUUID());
        this.topology = new RankerTopology(topics, () -> log, Monitor.standalone(clock), new OwnedPartitions());
        Properties config = new Properties();
        config.put(StreamsConfig.APPLICATION_ID_CONFIG, topology.applicationId());
        config.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        config.put(StreamsConfig.DEFAULT_KEY_SERDE_CLASS_CONFIG, Serdes.ByteArraySerde.class);
        config.put(StreamsConfig.DEFAULT_VALUE_SERDE_CLASS_CONFIG, Serdes.ByteArraySerde.class);
        this.driver = new TopologyTestDriver(topology.build(memory, KafkaCluster.CHANGELOG), config, systemTime);
        this.events = driver.createInputTopic(topics.events(), new ByteArraySerializer(), new ByteArraySerializer());
    }

    static RulesState started(RankingRules settings) {
        return RulesState.EMPTY.afterStart(ONE_PARTITION, settings, 0);
    }

    /** Puts other rules in force. They are served only after {@link #serveLatest}. */
    void apply(String rules) {
        log = log.afterRules(rules.getBytes(UTF_8));
    }

    /** The same for a restart with other settings. */
    void apply(RankingRules other) {
        log = log.afterStart(ONE_PARTITION, other, log.historyDays());
    }

    void serveLatest() {
        log = log.afterCounting(log.version());
    }

    Generation served() {
        return log.generations().get(0);
    }

    void send(Event... sent) {
        send(List.of(sent));
    }

    void send(List<Event> sent) {
        sent.forEach(event -> sendAfter(Duration.ZERO, event));
    }

    /** As an import sends the rows of a table. */
    void sendWithRowIds(List<Event> sent) {
        for (Event event : sent) {
            events.pipeInput(new TestRecord<>(
                    event.articleId().getBytes(UTF_8),
                    EventJson.write(event),
                    new RecordHeaders().add(EventPublisher.ROW_ID, new byte[0]),
                    systemTime));
        }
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
    PartitionState partition(long openListBytes) {
        return partition(openListBytes, Long.MAX_VALUE);
    }

    PartitionState partition(long openListBytes, long pendingBytes) {
        return new PartitionState(
                PartitionStores.open(this::store, false, openListBytes, openListBytes),
                () -> log,
                meters(),
                new WriteBudget(pendingBytes, 1));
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

    /** Moves the clock, and gives the upkeep more turns than a test's state needs even on a slow machine. */
    void advance(Duration step) {
        clock.advance(step);
        for (int turn = 0; turn < 100; turn++) {
            driver.advanceWallClockTime(Upkeep.IDLE_PAUSE);
            systemTime = systemTime.plus(Upkeep.IDLE_PAUSE);
        }
    }

    List<Entry> entries(ListId list) {
        Map<Bytes, byte[]> logged = compacted(ListStore.STORE);
        return asEntries(list, key -> logged.get(Bytes.wrap(key)));
    }

    /** From RocksDB, where a {@link #partition}'s writes show. */
    List<Entry> storedEntries(ListId list) {
        return asEntries(list, store(ListStore.STORE).table()::get);
    }

    /** Any list of the served rules from RocksDB, for the period that holds the present. */
    List<ListedArticle> stored(String ranking, Scope scope) {
        Scorer scorer = served().rules().scorer(ranking).orElseThrow();
        return read(
                scorer,
                scorer.periodAt(clock.millis()),
                scope,
                store(ListStore.STORE).table()::get);
    }

    private List<Entry> asEntries(ListId list, UnaryOperator<byte[]> rows) {
        Scorer scorer = served().rules().scorer(list.ranking().label()).orElseThrow();
        return read(scorer, list.date(), Scope.ofBoard(list.boardId()), rows).stream()
                .map(ListedArticle::asEntry)
                .toList();
    }

    private List<ListedArticle> read(Scorer scorer, LocalDate period, Scope scope, UnaryOperator<byte[]> rows) {
        byte[] stored = rows.apply(
                ListRow.TOP.key(new ListKey(log.servedVersion(), scorer.rule().name(), period, scope)));
        List<ListedArticle> lines = new ArrayList<>();
        for (ListEntry entry : stored == null ? List.<ListEntry>of() : StoredTop.read(new StoredTop(stored).top())) {
            if (scorer.qualifies(entry, clock.millis())) {
                ArticleCard card = ArticleCard.read(rows.apply(ListRow.CARD.key(entry.articleId())));
                lines.add(scorer.describe(lines.size() + 1, entry, card, clock.instant()));
            }
        }
        return lines;
    }

    /** As {@code id=score}. */
    List<String> scores(ListId list) {
        return entries(list).stream()
                .map(entry -> entry.id() + "=" + entry.score())
                .toList();
    }

    ArticleRecord row(String articleId) {
        return ArticleRecord.read(store(ArticleStore.STORE).table().get(articleId.getBytes(UTF_8)), () -> null);
    }

    SignalCounts counts(String articleId) {
        return served().rules().readCounts(row(articleId).summary().counts().get(log.servedVersion()));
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

    /** Empties the stores and fills them from their changelogs, as happens after a crash. */
    void restore() {
        commit();
        Map<String, BiConsumer<RocksTable, List<StoreRow>>> restorers = Map.of(
                ArticleStore.STORE, ArticleStore::restore,
                PageStore.STORE, PageStore::restore,
                ListStore.STORE, RocksTable::write,
                PartitionStores.SCHEDULE, RocksTable::write);
        restorers.forEach((name, restorer) -> {
            RocksTable table = store(name).table();
            table.write(keysIn(name).stream().map(StoreRow::deletion).toList());
            restorer.accept(
                    table,
                    compacted(name).entrySet().stream()
                            .map(row -> new StoreRow(row.getKey().get(), row.getValue()))
                            .toList());
        });
    }

    List<byte[]> keysIn(String store) {
        return store(store).table().keys(new byte[0], RocksTable.END, Integer.MAX_VALUE);
    }

    @Override
    public void close() {
        driver.close();
        memory.close();
    }
}
