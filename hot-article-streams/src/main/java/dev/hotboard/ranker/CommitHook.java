package dev.hotboard.ranker;

import org.apache.kafka.streams.errors.ProcessorStateException;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.processor.StateStoreContext;
import org.apache.kafka.streams.state.internals.CacheFlushListener;
import org.apache.kafka.streams.state.internals.CachedStateStore;

/**
 * Runs an action inside every transaction, just before its offsets are committed. It poses as a store with a cache,
 * because flushing those is the one thing that Kafka Streams does before a commit of any cause.
 */
final class CommitHook implements StateStore, CachedStateStore<Void, Void> {
    static final String NAME = "before-commit";

    private Runnable action = () -> {};
    private boolean open;

    void run(Runnable beforeEachCommit) {
        action = beforeEachCommit;
    }

    @Override
    public void flushCache() {
        try {
            action.run();
        } catch (Error error) {
            // This also runs while a failed task is closed, where anything but an exception would leave RocksDB locked.
            throw new ProcessorStateException(error);
        }
    }

    @Override
    public void clearCache() {
        action = () -> {};
    }

    @Override
    public boolean setFlushListener(CacheFlushListener<Void, Void> listener, boolean sendOldValues) {
        return false;
    }

    @Override
    public void init(StateStoreContext context, StateStore root) {
        context.register(root, (key, value) -> {});
        open = true;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean persistent() {
        return false;
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void close() {
        clearCache();
        open = false;
    }
}
