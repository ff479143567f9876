package dev.hotboard.ranker;

import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.state.StoreBuilder;

/** Tells Kafka Streams how to make one of the ranker's stores. Without a {@code logConfig} it has no changelog. */
record StoreRecipe(String name, Map<String, String> logConfig, Supplier<StateStore> factory)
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
    public StoreRecipe withLoggingEnabled(Map<String, String> config) {
        return new StoreRecipe(name, config, factory);
    }

    @Override
    public StoreRecipe withLoggingDisabled() {
        return withLoggingEnabled(Map.of());
    }

    @Override
    public StoreRecipe withCachingEnabled() {
        throw new UnsupportedOperationException("The ranker gathers its own writes");
    }

    @Override
    public StoreRecipe withCachingDisabled() {
        return this;
    }
}
