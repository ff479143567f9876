package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.ArticleRecord;
import dev.hotboard.history.Formats;
import dev.hotboard.history.Inquiry;
import dev.hotboard.history.UserRecord;
import dev.hotboard.history.UserStatus;
import dev.hotboard.lists.Directory;
import dev.hotboard.lists.InputPosition;
import dev.hotboard.lists.ListRow;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.ranking.BytesIn;
import java.nio.ByteBuffer;
import java.util.Map;

/** Each article's facts and counts, which are never deleted, and what the ranker keeps for moderators. */
record TallyProjection(String topic, int partitions) implements TopicProjection {
    @Override
    public String name() {
        return RedisKeys.TALLIES;
    }

    @Override
    public Runnable translate(Map<ByteBuffer, byte[]> rows, RedisBatch batch) {
        for (Map.Entry<ByteBuffer, byte[]> row : rows.entrySet()) {
            byte[] key = row.getKey().array();
            byte[] value = row.getValue();
            ListRow kind = ListRow.of(key);
            if (kind == null) {
                batch.value(RedisKeys.tally(new String(key, UTF_8)), ArticleRecord.summaryIn(value));
            } else if (kind == ListRow.STATUS) {
                batch.status(value);
            } else if (kind == ListRow.POSITION) {
                batch.reaches(InputPosition.read(value));
            } else if (kind == ListRow.ENTRY) {
                copyEntry(key, value, batch);
            } else if (kind == ListRow.USER) {
                copyUser(key, value, batch);
            } else if (kind == ListRow.ANSWER) {
                BytesIn answer = Formats.reader(value);
                batch.value(RedisKeys.answer(answer.text(), batch.partition()), answer.bytes(), Inquiry.LIFETIME);
            }
        }
        return () -> {};
    }

    private static void copyEntry(byte[] key, byte[] value, RedisBatch batch) {
        String[] parts = ListRow.nameIn(key).split(":", 2);
        Directory directory = Directory.valueOf(parts[0]);
        String name =
                directory == Directory.BOARDS ? parts[1] + Directory.PARTITION_MARK + batch.partition() : parts[1];
        batch.entry(directory, name, value.length == 0 ? null : Directory.textIn(value));
    }

    /** Every partition has the user, and the one of the user's id speaks for all. */
    private void copyUser(byte[] key, byte[] value, RedisBatch batch) {
        String userId = ListRow.nameIn(key);
        if (KafkaCluster.partitionOf(userId.getBytes(UTF_8), partitions) == batch.partition()) {
            UserStatus status = UserRecord.read(value).status();
            batch.entry(Directory.USERS, userId, status == UserStatus.COUNTED ? null : status.name());
        }
    }
}
