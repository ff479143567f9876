package dev.hotboard.ranker;

import static org.apache.kafka.streams.StreamsConfig.mainConsumerPrefix;
import static org.apache.kafka.streams.StreamsConfig.producerPrefix;
import static org.apache.kafka.streams.StreamsConfig.restoreConsumerPrefix;

import dev.hotboard.plumbing.kafka.DeadLetter;
import dev.hotboard.plumbing.kafka.StateSlot;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.StreamsConfig;

/** The configuration of Kafka Streams. */
final class StreamsSettings {
    private StreamsSettings() {}

    static StreamsConfig of(RankerConfig config, RankerTopology topology, StateSlot slot, String installationId) {
        Map<String, Object> own = new HashMap<>();
        own.put(StreamsConfig.REPLICATION_FACTOR_CONFIG, config.kafka().replicationFactor());
        own.put(StreamsConfig.NUM_STANDBY_REPLICAS_CONFIG, config.standbyReplicas());
        own.put(StreamsConfig.NUM_STREAM_THREADS_CONFIG, topology.threads());
        own.put(StreamsConfig.STATESTORE_CACHE_MAX_BYTES_CONFIG, 0);
        own.put(StreamsConfig.ENABLE_METRICS_PUSH_CONFIG, false);
        own.put(ConsumerConfig.METRIC_REPORTER_CLASSES_CONFIG, "");

        // The length of a transaction during a backlog. CommitPace commits sooner otherwise.
        own.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 4_000);
        own.put(StreamsConfig.POLL_MS_CONFIG, 20);
        // A task has one input, so there is no other to wait for.
        own.put(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
        own.put(ProducerConfig.BATCH_SIZE_CONFIG, 128 << 10);
        own.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
        own.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, DeadLetter.MAX_BYTES);
        // Kafka refuses a transaction's first write while it completes the last one, and 100 ms would show in lists.
        own.put(producerPrefix(ProducerConfig.RETRY_BACKOFF_MS_CONFIG), 10);
        // A second write under way would overtake the refused one, and be refused in turn as out of order.
        own.put(producerPrefix(ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION), 1);
        own.put(restoreConsumerPrefix(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG), 100);

        // These bound how long a dead ranker's partitions stand still.
        own.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 10_000);
        own.put(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, 1_000);
        own.put(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, 15_000);
        own.put(StreamsConfig.PROBING_REBALANCE_INTERVAL_MS_CONFIG, 60_000);

        Map<String, Object> all = config.kafka().clientConfig(own);
        all.put(StreamsConfig.APPLICATION_ID_CONFIG, topology.applicationId());
        all.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        all.put(StreamsConfig.ENSURE_EXPLICIT_INTERNAL_RESOURCE_NAMING_CONFIG, true);
        all.put(StreamsConfig.DEFAULT_KEY_SERDE_CLASS_CONFIG, Serdes.ByteArraySerde.class);
        all.put(StreamsConfig.DEFAULT_VALUE_SERDE_CLASS_CONFIG, Serdes.ByteArraySerde.class);
        all.put(
                StreamsConfig.STATE_DIR_CONFIG,
                slot.directory().resolve(installationId).toString());
        all.put(mainConsumerPrefix(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG), slot.memberId());
        all.put(mainConsumerPrefix(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG), "earliest");
        return new StreamsConfig(all);
    }
}
