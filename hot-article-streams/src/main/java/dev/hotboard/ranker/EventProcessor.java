package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventAge;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.history.Inquiry;
import dev.hotboard.plumbing.kafka.DeadLetter;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Instant;
import java.util.Objects;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes one partition's records: refuses the bad, sends on the misplaced, and holds the rest until they are counted. */
final class EventProcessor extends ContextualProcessor<byte[], byte[], byte[], byte[]> {
    private static final Logger LOG = LoggerFactory.getLogger(EventProcessor.class);
    private static final String COPY = "hotboard-broadcast";

    private final RankerTopology topology;
    private final RankerMeters meters;

    private UpkeepPace upkeepPace = new UpkeepPace();
    private @Nullable PartitionState state;
    private @Nullable Upkeep upkeep;
    private @Nullable PacedWrites paced;

    EventProcessor(RankerTopology topology) {
        this.topology = topology;
        this.meters = RankerMeters.in(topology.monitor().meters());
    }

    @Override
    public void init(ProcessorContext<byte[], byte[]> context) {
        super.init(context);
        long heap = Runtime.getRuntime().maxMemory();
        int threads = topology.threads();
        WriteBudget budget = topology.owned()
                .budgetOf(
                        context.taskId().partition(),
                        () -> new WriteBudget(
                                heap / 4 / topology.partitions(), (topology.partitions() + threads - 1) / threads));
        PartitionStores stores = PartitionStores.open(
                context::getStateStore,
                topology.hasReleasedStores(),
                heap / 4 / threads,
                heap / 4 / topology.partitions());
        PartitionState partition = new PartitionState(stores, topology.rules(), meters, budget);
        state = partition;
        upkeepPace = topology.owned().upkeepPace();
        EarlyWrites writes = new EarlyWrites(
                context.taskId().partition(),
                topology.loggedStores().stream()
                        .<LoggedStore>map(context::getStateStore)
                        .toList(),
                stores,
                topology.owned().earlyLists());
        paced = new PacedWrites(context, partition, writes, topology.monitor().clock());
        upkeep = Upkeep.schedule(context, upkeepPace, () -> {
            boolean worked = partition.upkeep(now());
            if (worked) {
                writes.renewBase();
            }
            return worked;
        });
        topology.owned().add(context.taskId().partition());
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        RecordMetadata origin = context().recordMetadata().orElseThrow();
        writes().noteOffset(origin.offset());
        Instant now = now();
        try {
            Header inquiry = record.headers().lastHeader(Inquiry.HEADER);
            if (inquiry != null) {
                answer(record, inquiry, now);
                return;
            }
            Event event = read(record, now);
            byte[] key = event.articleId().getBytes(UTF_8);
            Header rowId = record.headers().lastHeader(EventPublisher.ROW_ID);
            if (event.type().isModeration() && event.type() != EventType.ADMIN_ACTED) {
                onEveryPartition(record, () -> Objects.requireNonNull(state).takeModeration(event));
            } else if (KafkaCluster.partitionOf(key, topology.partitions()) == origin.partition()) {
                hold(event, rowId != null, systemTime() - record.timestamp(), now);
            } else {
                meters.rerouted().increment();
                // Written anew, because the original may have fitted the topic only by its sender's compression.
                Record<byte[], byte[]> anew = new Record<>(key, EventJson.write(event), systemTime());
                if (rowId != null) {
                    anew.headers().add(rowId);
                }
                context().forward(anew, RankerTopology.REROUTE);
                writes().commitSoon();
            }
        } catch (InvalidEventException invalid) {
            deadLetter(record, origin, Objects.toString(invalid.getMessage()));
        }
        upkeepPace.noteRecord(systemTime());
        writes().schedule(record.timestamp());
    }

    private void answer(Record<byte[], byte[]> record, Header header, Instant now) throws InvalidEventException {
        Inquiry inquiry;
        try {
            inquiry = Inquiry.read(header.value());
        } catch (RuntimeException malformed) {
            throw new InvalidEventException("the header " + Inquiry.HEADER + " is Hotboard's own");
        }
        if (systemTime() - record.timestamp() > Inquiry.LIFETIME.toMillis()) {
            return;
        }
        Runnable answer = () -> Objects.requireNonNull(state).answer(inquiry, now);
        if (inquiry.isAboutUser()) {
            onEveryPartition(record, answer);
        } else {
            answer.run();
        }
        context().commit();
    }

    /** Copies a record to all partitions, this one too, or does the work if it is such a copy. */
    private void onEveryPartition(Record<byte[], byte[]> record, Runnable work) {
        if (record.headers().lastHeader(COPY) == null) {
            record.headers().add(COPY, StoreRow.NO_BYTES);
            context().forward(record.withTimestamp(systemTime()), RankerTopology.BROADCAST);
            writes().commitSoon();
        } else {
            work.run();
        }
    }

    private Event read(Record<byte[], byte[]> record, Instant now) throws InvalidEventException {
        if (record.value() == null) {
            throw new InvalidEventException("the record has no value");
        }
        if (record.key() == null) {
            throw new InvalidEventException("the record has no key; the key is the article id");
        }
        Event event = EventJson.read(record.value(), 0, record.value().length, meters.trimmed()::increment);
        EventAge.requireNotFuture(event, now);
        return event;
    }

    private void hold(Event event, boolean hasRowId, long waitedMillis, Instant now) {
        PartitionState partition = Objects.requireNonNull(state);
        if (event.type().isModeration()) {
            partition.takeModeration(event);
            return;
        }
        partition.take(event, hasRowId, waitedMillis, now);
        writes().commitIfFull();
    }

    private void deadLetter(Record<byte[], byte[]> record, RecordMetadata origin, String reason) {
        DeadLetter letter =
                new DeadLetter("ranker", origin.topic() + '-' + origin.partition() + '@' + origin.offset(), reason);
        LOG.warn("The record at {} is not counted and goes to the dead letters: {}", letter.origin(), reason);
        meters.deadLetters().increment();
        context()
                .forward(
                        new Record<>(
                                DeadLetter.fit(record.key()),
                                DeadLetter.fit(record.value()),
                                systemTime(),
                                letter.toHeaders()),
                        RankerTopology.DEAD_LETTERS);
    }

    /** Turns the pending events into tallies and lists, and logs them. It must run before their offsets are committed. */
    void countPendingEvents() {
        writes().beforeCommit();
    }

    private PacedWrites writes() {
        return Objects.requireNonNull(paced);
    }

    private Instant now() {
        return topology.monitor().clock().instant();
    }

    private long systemTime() {
        return context().currentSystemTimeMs();
    }

    /** Kafka Streams may initialise the task again, and keeps what was scheduled: it would then run on an outdated state. */
    @Override
    public void close() {
        if (upkeep != null) {
            upkeep.cancel();
        }
        if (paced != null) {
            paced.cancel();
        }
        topology.owned().remove(context().taskId().partition());
    }
}
