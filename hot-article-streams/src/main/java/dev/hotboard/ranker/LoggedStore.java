package dev.hotboard.ranker;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.processor.BatchingStateRestoreCallback;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.processor.StateStoreContext;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.apache.kafka.streams.query.Position;
import org.jspecify.annotations.Nullable;
import org.rocksdb.Options;

/**
 * A state store that is written in batches, and whose table may hold rows that are not logged because they follow from those
 * that are. The stores that come with Kafka Streams write and log each row by itself.
 */
final class LoggedStore implements StateStore {
    private final String name;
    private final Supplier<Options> options;
    private final BiConsumer<RocksTable, List<StoreRow>> restorer;
    private final Position position = Position.emptyPosition();
    private Changelog changelog = new Changelog(this::send);
    private @Nullable RocksTable table;
    private @Nullable InternalProcessorContext<?, ?> context;

    /** @param restorer applies changelog records to the table, with the rows that follow from them */
    LoggedStore(String name, Supplier<Options> options, BiConsumer<RocksTable, List<StoreRow>> restorer) {
        this.name = name;
        this.options = options;
        this.restorer = restorer;
    }

    /** For reading, and for the rows that are not logged. */
    RocksTable table() {
        return Objects.requireNonNull(table, name);
    }

    void write(List<StoreRow> records) {
        table().write(records);
        log(records);
    }

    /** Adds records to the changelog alone. */
    void log(List<StoreRow> records) {
        changelog.log(records);
    }

    Changelog changelog() {
        return changelog;
    }

    private void send(StoreRow record) {
        byte[] value = record.isDeletion() ? null : record.value();
        Objects.requireNonNull(context)
                .logChange(
                        name,
                        Bytes.wrap(record.key()),
                        value,
                        System.currentTimeMillis(),
                        new RecordHeaders(),
                        position);
    }

    @Override
    public void init(StateStoreContext storeContext, StateStore root) {
        // A task that starts again has lost its transaction.
        changelog = new Changelog(this::send);
        context = (InternalProcessorContext<?, ?>) storeContext;
        table = new RocksTable(
                storeContext.stateDir().toPath().resolve("rocksdb").resolve(name), options.get());
        storeContext.register(root, (BatchingStateRestoreCallback) this::restore);
    }

    private void restore(Collection<KeyValue<byte[], byte[]>> records) {
        restorer.accept(
                table(),
                records.stream()
                        .map(record -> new StoreRow(record.key, record.value))
                        .toList());
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean persistent() {
        return true;
    }

    @Override
    public boolean isOpen() {
        return table != null;
    }

    @Override
    public void close() {
        RocksTable open = table;
        table = null;
        if (open != null) {
            open.close();
        }
    }
}
