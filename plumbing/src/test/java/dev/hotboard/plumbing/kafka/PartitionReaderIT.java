package dev.hotboard.plumbing.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Topics;
import dev.hotboard.localstack.testing.TestServers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PartitionReaderIT {
    private final KafkaCluster kafka = new KafkaCluster(
            Map.of("bootstrap.servers", TestServers.shared().kafkaServers()),
            new Topics("t" + UUID.randomUUID()),
            1,
            1);
    private final TopicPartition partition = new TopicPartition(kafka.topics().named("any"), 0);

    @AutoClose
    private final PartitionReader reader = new PartitionReader(kafka, Duration.ofSeconds(30));

    @Test
    void aMissingTopicHasNoPartitionsAndIsNotMade() {
        assertThat(reader.partitionsOf(partition.topic())).isEmpty();
        assertThat(reader.partitionsOf(partition.topic())).isEmpty();
    }

    @Test
    void aStretchHasItsCommittedRecordsThatKafkaStillKeeps() throws Exception {
        kafka.ensure(kafka.topic(partition.topic(), Map.of()));
        try (Producer<String, String> producer = new KafkaProducer<>(
                kafka.clientConfig(Map.of(ProducerConfig.TRANSACTIONAL_ID_CONFIG, partition.topic())),
                new StringSerializer(),
                new StringSerializer())) {
            producer.initTransactions();
            begin(producer, "aborted");
            producer.abortTransaction();
            begin(producer, "a");
            long b = send(producer, "b");
            long c = send(producer, "c");
            producer.commitTransaction();
            long open = begin(producer, "open");
            assertThat(reader.endOf(partition)).isEqualTo(open);

            assertThat(values(0, open)).containsExactly("a", "b", "c");
            assertThat(values(b, c)).containsExactly("b");
            try (Admin admin = kafka.admin()) {
                admin.deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(c)))
                        .all()
                        .get();
            }
            assertThat(values(0, open)).containsExactly("c");
        }
    }

    private long begin(Producer<String, String> producer, String value) throws Exception {
        producer.beginTransaction();
        return send(producer, value);
    }

    private long send(Producer<String, String> producer, String value) throws Exception {
        return producer.send(new ProducerRecord<>(partition.topic(), value))
                .get()
                .offset();
    }

    private List<String> values(long from, long to) {
        List<String> values = new ArrayList<>();
        reader.read(partition, from, to, record -> values.add(new String(record.value(), UTF_8)));
        return values;
    }
}
