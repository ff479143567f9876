package dev.hotboard.ranker;

import java.time.Clock;
import java.time.Duration;
import org.apache.kafka.streams.processor.api.ProcessingContext;

/** Writes and commits one partition's pending events, at the times that its thread's {@link CommitPace} gives. */
final class PacedWrites {
    private static final ThreadLocal<CommitPace> PACE = ThreadLocal.withInitial(CommitPace::new);

    private final ProcessingContext context;
    private final PartitionState partition;
    private final EarlyWrites early;
    private final Clock clock;
    private final Alarm alarm;

    PacedWrites(ProcessingContext context, PartitionState partition, EarlyWrites early, Clock clock) {
        this.context = context;
        this.partition = partition;
        this.early = early;
        this.clock = clock;
        this.alarm = new Alarm(context, this::writeAndCommitIfDue);
    }

    /** For each record, before it is taken. */
    void noteOffset(long offset) {
        early.noteRecord(offset);
    }

    /** For a record that has been taken. */
    void schedule(long appendedAt) {
        long time = context.currentSystemTimeMs();
        CommitPace pace = PACE.get();
        pace.noteRecord(appendedAt, time);
        alarm.setFor(Math.min(Math.max(time, pace.writeAt()), pace.commitAt()));
    }

    void commitSoon() {
        PACE.get().commitSoon(context.currentSystemTimeMs());
    }

    /** Writes here, because Kafka Streams puts commits off while it rebalances. */
    void commitIfFull() {
        if (partition.isFull()) {
            write();
            context.commit();
        }
    }

    void beforeCommit() {
        if (early.needsCommit() || PACE.get().hasBacklog(context.currentSystemTimeMs())) {
            write();
        } else {
            early.write(this::write);
        }
        early.beforeCommit();
        alarm.cancel();
        PACE.get().noteCommit(context.currentSystemTimeMs());
    }

    void cancel() {
        alarm.cancel();
    }

    private void writeAndCommitIfDue(long time) {
        CommitPace pace = PACE.get();
        if (partition.hasPending() && time >= pace.writeAt() && time < pace.commitAt() && !early.needsCommit()) {
            long start = System.nanoTime();
            early.write(this::write);
            pace.noteWrite(time, Duration.ofNanos(System.nanoTime() - start));
        }
        if (time >= pace.commitAt() || (early.needsCommit() && !pace.hasBacklog(time))) {
            context.commit();
        } else {
            alarm.setFor(Math.min(partition.hasPending() ? pace.writeAt() : Long.MAX_VALUE, pace.commitAt()));
        }
    }

    private void write() {
        partition.write(clock.instant());
    }
}
