package dev.hotboard.bench.flink;

import dev.hotboard.bench.worker.PerEvent;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.flink.api.common.operators.ProcessingTimeService;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.types.Row;
import org.apache.flink.types.RowKind;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;

/** Pipelines changed scores into a sorted set for each day. Redis keeps the order, which spares Flink its Top-N. */
record ScoreSink(String redisUrl) implements Sink<Row> {
    /** How many tasks of this JVM have opened the sink. */
    static final AtomicInteger WRITERS = new AtomicInteger();

    private static final long FLUSH_DELAY_MS = 10;
    private static final int MOST_UNSENT = 5_000;

    @Override
    public SinkWriter<Row> createWriter(WriterInitContext context) {
        WRITERS.incrementAndGet();
        return new Writer(new Jedis(URI.create(redisUrl), 60_000), context.getProcessingTimeService());
    }

    private static final class Writer implements SinkWriter<Row> {
        private final Jedis redis;
        private final Pipeline pipeline;
        private final ProcessingTimeService timers;
        private int unsent;

        Writer(Jedis redis, ProcessingTimeService timers) {
            this.redis = redis;
            this.pipeline = redis.pipelined();
            this.timers = timers;
        }

        @Override
        public void write(Row change, Context context) {
            String key = PerEvent.DAILY + change.getField(0);
            String articleId = change.getFieldAs(1);
            long score = change.<Long>getFieldAs(2);
            if (change.getKind() == RowKind.DELETE || score <= 0) {
                pipeline.zrem(key, articleId);
            } else {
                pipeline.zadd(key, (double) score, articleId);
            }
            if (++unsent == 1) {
                var unused =
                        timers.registerTimer(timers.getCurrentProcessingTime() + FLUSH_DELAY_MS, time -> flush(false));
            } else if (unsent == MOST_UNSENT) {
                flush(false);
            }
        }

        @Override
        public void flush(boolean endOfInput) {
            pipeline.sync();
            unsent = 0;
        }

        @Override
        public void close() {
            redis.close();
        }
    }
}
