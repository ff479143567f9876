package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.ArticleRecord;
import dev.hotboard.history.Formats;
import dev.hotboard.history.Inquiry;
import dev.hotboard.history.UserRecord;
import dev.hotboard.history.UserStatus;
import dev.hotboard.lists.Directory;
import dev.hotboard.lists.ListRow;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.ranking.BytesIn;
import java.util.Collection;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Each article's facts and counts, which are never deleted, and what the ranker keeps for moderators. */
record TallyProjection(String topic, int partitions) implements TopicProjection {
    @Override
    public String name() {
        return RedisKeys.TALLIES;
    }

    @Override
    public Runnable translate(Collection<ConsumerRecord<byte[], byte[]>> records, RedisBatch batch) {
        for (ConsumerRecord<byte[], byte[]> record : records) {
            ListRow kind = ListRow.of(record.key());
            if (kind == null) {
                batch.value(RedisKeys.tally(new String(record.key(), UTF_8)), ArticleRecord.summaryIn(record.value()));
            } else if (kind == ListRow.STATUS) {
                batch.status(record.value());
            } else if (kind == ListRow.ENTRY) {
                copyEntry(record, batch);
            } else if (kind == ListRow.USER) {
                copyUser(record, batch);
            } else if (kind == ListRow.ANSWER) {
                BytesIn answer = Formats.reader(record.value());
                batch.value(RedisKeys.answer(answer.text(), record.partition()), answer.bytes(), Inquiry.LIFETIME);
            }
        }
        return () -> {};
    }

    private static void copyEntry(ConsumerRecord<byte[], byte[]> record, RedisBatch batch) {
        String[] parts = ListRow.nameIn(record.key()).split(":", 2);
        Directory directory = Directory.valueOf(parts[0]);
        String name =
                directory == Directory.BOARDS ? parts[1] + Directory.PARTITION_MARK + record.partition() : parts[1];
        batch.entry(directory, name, record.value() == null ? null : Directory.textIn(record.value()));
    }

    /** Every partition has the user, and the one of the user's id speaks for all. */
    private void copyUser(ConsumerRecord<byte[], byte[]> record, RedisBatch batch) {
        String userId = ListRow.nameIn(record.key());
        if (KafkaCluster.partitionOf(userId.getBytes(UTF_8), partitions) == record.partition()) {
            UserStatus status = UserRecord.read(record.value()).status();
            batch.entry(Directory.USERS, userId, status == UserStatus.COUNTED ? null : status.name());
        }
    }
}
