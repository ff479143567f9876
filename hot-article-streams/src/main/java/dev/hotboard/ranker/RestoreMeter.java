package dev.hotboard.ranker;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.StandbyUpdateListener;
import org.apache.kafka.streams.processor.StateRestoreListener;
import org.apache.kafka.streams.processor.TaskId;

/** Counts the changelog records that are read back: while a partition waits for them, or into a standby copy. */
final class RestoreMeter implements StateRestoreListener, StandbyUpdateListener {
    private final Counter restored;
    private final Counter copied;

    RestoreMeter(MeterRegistry meters) {
        this.restored = meters.counter("hotboard.ranker.restored");
        this.copied = meters.counter("hotboard.ranker.standby.copied");
    }

    @Override
    public void onBatchRestored(TopicPartition partition, String store, long batchEnd, long records) {
        restored.increment((double) records);
    }

    @Override
    public void onBatchLoaded(
            TopicPartition partition, String store, TaskId task, long batchEnd, long records, long end) {
        copied.increment((double) records);
    }

    @Override
    public void onRestoreStart(TopicPartition partition, String store, long start, long end) {}

    @Override
    public void onRestoreEnd(TopicPartition partition, String store, long records) {}

    @Override
    public void onUpdateStart(TopicPartition partition, String store, long start) {}

    @Override
    public void onUpdateSuspended(TopicPartition partition, String store, long at, long end, SuspendReason reason) {}
}
