package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Each article's tally, as it is stored. Tallies are never deleted. */
record TallyProjection(String topic) implements TopicProjection {
    @Override
    public String name() {
        return RedisKeys.TALLIES;
    }

    @Override
    public Runnable translate(Collection<ConsumerRecord<byte[], byte[]>> records, RedisBatch batch) {
        records.forEach(record -> batch.tally(RedisKeys.tally(new String(record.key(), UTF_8)), record.value()));
        return () -> {};
    }
}
