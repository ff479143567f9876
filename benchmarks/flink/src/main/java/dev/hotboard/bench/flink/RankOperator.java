package dev.hotboard.bench.flink;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.runtime.state.VoidNamespace;
import org.apache.flink.runtime.state.VoidNamespaceSerializer;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Drops repeats and counts in keyed state. Twice a second it ranks the changed articles, without waiting for a checkpoint. */
@SuppressWarnings("NullAway.Init") // Flink serializes the operator, and then opens it.
final class RankOperator extends AbstractStreamOperator<Long> implements OneInputStreamOperator<BoardEvent, Long> {
    private static final long serialVersionUID = 1;
    private static final long BATCH_MILLIS = 500;
    /** The last batch of a backlog does not wait for its full time. */
    private static final long QUIET_MILLIS = 20;

    private final String redisUrl;
    private final long start = System.currentTimeMillis();
    private transient ValueState<Tally> tally;
    private transient MapState<String, Boolean> seen;
    private transient Map<String, Tally> changed;
    private transient Rankings rankings;
    private transient boolean isBusy;
    private transient long rankedAt;

    RankOperator(String redisUrl) {
        this.redisUrl = redisUrl;
    }

    @Override
    public void open() throws Exception {
        ValueStateDescriptor<Tally> tallies = new ValueStateDescriptor<>("tally", Tally.class);
        tally = getPartitionedState(tallies);
        seen = getPartitionedState(new MapStateDescriptor<>("seen", String.class, Boolean.class));
        changed = new HashMap<>();
        rankings = new Rankings(redisUrl);
        // The tops are not checkpointed, and follow from restored tallies.
        this.<String>getKeyedStateBackend()
                .applyToAllKeys(
                        VoidNamespace.INSTANCE,
                        VoidNamespaceSerializer.INSTANCE,
                        tallies,
                        (id, state) -> changed.put(id, state.value()));
        var unused = getProcessingTimeService().scheduleWithFixedDelay(this::rankIfDue, QUIET_MILLIS, QUIET_MILLIS);
        ScoreSink.WRITERS.incrementAndGet();
    }

    @Override
    public void processElement(StreamRecord<BoardEvent> record) throws Exception {
        BoardEvent event = record.getValue();
        isBusy = true;
        if (!seen.contains(event.id)) {
            seen.put(event.id, true);
            Tally article = Objects.requireNonNullElseGet(tally.value(), Tally::new);
            article.add(event, start);
            tally.update(article);
            changed.put(event.article, article);
        }
    }

    private void rankIfDue(long now) {
        if (!changed.isEmpty() && (!isBusy || now - rankedAt >= BATCH_MILLIS)) {
            rankings.update(changed);
            changed.clear();
            rankedAt = System.currentTimeMillis();
        }
        isBusy = false;
    }

    @Override
    public void close() throws Exception {
        super.close();
        rankings.close();
    }
}
