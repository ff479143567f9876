package dev.hotboard.relay;

import io.debezium.processors.spi.PostProcessor;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.kafka.connect.data.Struct;
import org.jspecify.annotations.Nullable;

/**
 * Hands each change over on the thread that reads the binlog. Behind Debezium's queue a change would wait for a batch
 * to fill or a poll to end: short polls keep a processor busy, and batches of one fall behind under load.
 *
 * <p>Debezium creates it by name, which is why it finds its listener through a static map.
 */
public final class BinlogTap implements PostProcessor {
    private static final Map<String, Consumer<Struct>> LISTENERS = new ConcurrentHashMap<>();

    private String token = "";

    /** Makes an engine with these settings call the listener with each change's envelope, until the result is run. */
    public static Runnable attach(Properties settings, Consumer<Struct> listener) {
        String token = UUID.randomUUID().toString();
        LISTENERS.put(token, listener);
        settings.setProperty("post.processors", "tap");
        settings.setProperty("post.processors.tap.type", BinlogTap.class.getName());
        settings.setProperty("post.processors.tap.token", token);
        return () -> LISTENERS.remove(token);
    }

    @Override
    public void configure(Map<String, ?> settings) {
        token = String.valueOf(settings.get("token"));
    }

    @Override
    public void apply(@Nullable Object key, @Nullable Struct envelope) {
        Consumer<Struct> listener = LISTENERS.get(token);
        if (listener != null && envelope != null) {
            listener.accept(envelope);
        }
    }

    @Override
    public void close() {}
}
