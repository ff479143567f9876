package dev.hotboard.ranker;

import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.ProcessorSupplier;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.StoreBuilder;

/** Supplies processors that are also called inside every transaction, just before its offsets are committed. */
record BeforeCommit<P extends Processor<byte[], byte[], byte[], byte[]>>(Supplier<P> processors, Consumer<P> action)
        implements ProcessorSupplier<byte[], byte[], byte[], byte[]> {
    @Override
    public Set<StoreBuilder<?>> stores() {
        return Set.of(new StoreFactory(CommitHook.NAME, Map.of(), CommitHook::new));
    }

    @Override
    public Processor<byte[], byte[], byte[], byte[]> get() {
        P processor = processors.get();
        return new Processor<>() {
            @Override
            public void init(ProcessorContext<byte[], byte[]> context) {
                processor.init(context);
                context.<CommitHook>getStateStore(CommitHook.NAME).run(() -> action.accept(processor));
            }

            @Override
            public void process(Record<byte[], byte[]> record) {
                processor.process(record);
            }

            @Override
            public void close() {
                processor.close();
            }
        };
    }
}
