package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Topics;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.ruleslog.Installation;
import dev.hotboard.ruleslog.RulesState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.StreamPartitioner;
import org.rocksdb.Options;

/**
 * The topology: one processor for each partition of the events topic, with its stores. It reads the events topic, and
 * its output is the two topics {@link #listsTopic} and {@link #talliesTopic}, which the sink copies to Redis.
 *
 * @param rules the log of the rules as this process has last read it, which must have an installation
 */
record RankerTopology(Topics topics, Supplier<RulesState> rules, Monitor monitor, OwnedPartitions owned) {
    static final String REROUTE = "reroute";
    static final String BROADCAST = "broadcast";
    static final String DEAD_LETTERS = "dead-letters";

    private static final String SOURCE = "events";
    private static final String RANK = "rank";

    String applicationId() {
        return topics.named("ranker");
    }

    Installation installation() {
        return requireNonNull(rules.get().installation());
    }

    /** Those of the events topic. */
    int partitions() {
        return installation().partitions();
    }

    boolean hasReleasedStores() {
        return installation().released() != null;
    }

    List<String> loggedStores() {
        List<String> names = new ArrayList<>(
                List.of(ArticleStore.STORE, ListStore.STORE, PageStore.STORE, PartitionStores.SCHEDULE));
        if (hasReleasedStores()) {
            names.addAll(List.of(ReleasedStores.IDS, ReleasedStores.INDEX));
        }
        return names;
    }

    int threads() {
        return Math.min(partitions(), Runtime.getRuntime().availableProcessors());
    }

    /** Each partition's top of each list. Kafka Streams logs every write to that store here. */
    String listsTopic() {
        return changelogOf(ListStore.STORE);
    }

    /** Each article's facts and counts, logged likewise. */
    String talliesTopic() {
        return changelogOf(ArticleStore.STORE);
    }

    String changelogOf(String store) {
        return applicationId() + '-' + store + "-changelog";
    }

    /** @param changelog the settings of a changelog topic, should Kafka Streams find one missing */
    Topology build(RocksMemory memory, Map<String, String> changelog) {
        ByteArraySerializer bytes = new ByteArraySerializer();
        Supplier<Options> small = () -> memory.options(RocksMemory.SMALL_BLOCKS);
        Supplier<Options> large = () -> memory.options(RocksMemory.LARGE_BLOCKS);

        Topology topology = new Topology()
                .addSource(
                        // The default would drop a record without a timestamp.
                        (record, partitionTime) -> Math.max(0, record.timestamp()), SOURCE, topics.events())
                // A record is only parsed and held. It is counted when an alarm rings, and at the latest just before
                // the commit.
                .addProcessor(
                        RANK,
                        new BeforeCommit<>(() -> new EventProcessor(this), EventProcessor::countPendingEvents),
                        SOURCE)
                .addSink(REROUTE, topics.events(), bytes, bytes, RANK)
                // What concerns a user concerns every partition.
                .addSink(BROADCAST, topics.events(), bytes, bytes, toEveryPartition(), RANK)
                .addSink(DEAD_LETTERS, topics.deadLetters(), bytes, bytes, RANK)
                // The history of long articles, and the work that is due.
                .addStateStore(logged(PageStore.STORE, changelog, small, PageStore::restore), RANK)
                .addStateStore(logged(PartitionStores.SCHEDULE, changelog, small, RocksTable::write), RANK)
                // The output: these two stores' changelogs are talliesTopic() and listsTopic().
                .addStateStore(logged(ArticleStore.STORE, changelog, large, ArticleStore::restore), RANK)
                .addStateStore(logged(ListStore.STORE, changelog, small, RocksTable::write), RANK);
        if (hasReleasedStores()) {
            topology.addStateStore(logged(ReleasedStores.IDS, changelog, small, ReleasedStores::restoreIds), RANK)
                    .addStateStore(logged(ReleasedStores.INDEX, changelog, small, RocksTable::write), RANK);
        }
        return topology;
    }

    @SuppressWarnings("removal") // It is the interface's one abstract method.
    private static StreamPartitioner<byte[], byte[]> toEveryPartition() {
        return (topic, key, value, count) ->
                Optional.of(IntStream.range(0, count).boxed().collect(Collectors.toSet()));
    }

    private static StoreFactory logged(
            String name,
            Map<String, String> changelog,
            Supplier<Options> options,
            BiConsumer<RocksTable, List<StoreRow>> restorer) {
        return new StoreFactory(name, changelog, () -> new LoggedStore(name, options, restorer));
    }
}
