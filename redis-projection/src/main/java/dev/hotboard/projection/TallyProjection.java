package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.ArticleRecord;
import dev.hotboard.lists.ListRow;
import java.util.Collection;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Each article's facts and counts, without its history. They are never deleted. */
record TallyProjection(String topic) implements TopicProjection {
    @Override
    public String name() {
        return RedisKeys.TALLIES;
    }

    @Override
    public Runnable translate(Collection<ConsumerRecord<byte[], byte[]>> records, RedisBatch batch) {
        for (ConsumerRecord<byte[], byte[]> record : records) {
            if (ListRow.of(record.key()) == ListRow.STATUS) {
                batch.status(record.value());
            } else {
                batch.value(RedisKeys.tally(new String(record.key(), UTF_8)), ArticleRecord.summaryIn(record.value()));
            }
        }
        return () -> {};
    }
}
