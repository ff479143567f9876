package dev.hotboard.ranker;

import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.state.StoreBuilder;

/** Tells Kafka Streams how to make one of the ranker's stores. Without a {@code logConfig} it has no changelog. */
record StoreFactory(String name, Map<String, String> logConfig, Supplier<StateStore> factory)
        implements StoreBuilder<StateStore> {
    @Override
    public StateStore build() {
        return factory.get();
    }

    @Override
    public boolean loggingEnabled() {
        return !logConfig.isEmpty();
    }

    @Override
    public StoreFactory withLoggingEnabled(Map<String, String> config) {
        return new StoreFactory(name, config, factory);
    }

    @Override
    public StoreFactory withLoggingDisabled() {
        return withLoggingEnabled(Map.of());
    }

    @Override
    public StoreFactory withCachingEnabled() {
        throw new UnsupportedOperationException("The ranker gathers its own writes");
    }

    @Override
    public StoreFactory withCachingDisabled() {
        return this;
    }
}
