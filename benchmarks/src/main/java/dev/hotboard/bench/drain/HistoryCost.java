package dev.hotboard.bench.drain;

import dev.hotboard.bench.rig.Site;
import dev.hotboard.history.ArticleRecord;
import dev.hotboard.lists.ListRow;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/**
 * The bytes on disk that hold a stopped ranker's history, in RocksDB and in one replica of the changelogs. Nothing is
 * compacted for the measurement.
 *
 * <p>Counted are all files of the store {@code history}, and a share of those of {@code tallies}, whose rows end in each
 * article's latest events. That share is the size of these tails over that of the whole rows, both compressed with LZ4
 * as they are on disk: of the latest rows for RocksDB, and of all records for the changelog.
 *
 * @param wholeStores both stores in both places, with the articles' texts and counts: an upper bound
 */
record HistoryCost(double rocksDb, double changelogs, double wholeStores) {
    private static final String PAGES = "history";
    private static final String TALLIES = "tallies";
    private static final int BLOCK_BYTES = 32 << 10;

    static HistoryCost of(Site site) throws IOException {
        List<ConsumerRecord<byte[], byte[]>> logged = articleRecords(site);
        Map<byte[], ConsumerRecord<byte[], byte[]>> latest = new TreeMap<>(Arrays::compareUnsigned);
        logged.forEach(record -> latest.put(record.key(), record));
        double storedPages = (double) site.storeBytes(PAGES);
        double storedTallies = (double) site.storeBytes(TALLIES);
        double loggedPages = (double) site.topicBytes(changelogOf(PAGES));
        double loggedTallies = (double) site.topicBytes(changelogOf(TALLIES));
        if (storedTallies == 0 || loggedTallies == 0) {
            throw new IOException("The files of the store " + TALLIES + " were not found");
        }
        return new HistoryCost(
                storedPages + storedTallies * shareOfTails(latest.values()),
                loggedPages + loggedTallies * shareOfTails(logged),
                storedPages + storedTallies + loggedPages + loggedTallies);
    }

    private static String changelogOf(String store) {
        return "ranker-" + store + "-changelog";
    }

    private static double shareOfTails(Iterable<ConsumerRecord<byte[], byte[]>> records) throws IOException {
        ByteArrayOutputStream tails = new ByteArrayOutputStream();
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (OutputStream toTails = new LZ4BlockOutputStream(tails, BLOCK_BYTES);
                OutputStream toRows = new LZ4BlockOutputStream(rows, BLOCK_BYTES)) {
            for (ConsumerRecord<byte[], byte[]> record : records) {
                byte[] value = record.value();
                int summary = ArticleRecord.summaryIn(value).length;
                toTails.write(value, summary, value.length - summary);
                toRows.write(record.key());
                toRows.write(value);
            }
        }
        return (double) tails.size() / rows.size();
    }

    private static List<ConsumerRecord<byte[], byte[]>> articleRecords(Site site) {
        String topic = site.kafka().topics().named(changelogOf(TALLIES));
        Map<String, Object> config =
                site.kafka().clientConfig(Map.of(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed"));
        List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
        try (var consumer = new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                    .map(partition -> new TopicPartition(topic, partition.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                consumer.poll(Duration.ofMillis(100)).forEach(records::add);
            }
        }
        records.removeIf(record -> record.value() == null || ListRow.of(record.key()) != null);
        return records;
    }
}
