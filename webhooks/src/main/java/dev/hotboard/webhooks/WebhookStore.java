package dev.hotboard.webhooks;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The webhooks and their calls, kept in Kafka so that they outlast Redis and need no MySQL. Safe for many threads. */
final class WebhookStore implements AutoCloseable {
    private static final int REMOVED_AT_ONCE = 1_000;

    /** A webhook that has not been deleted. */
    record Live(Webhook webhook, WebhookState state) {
        TopCheckpoint checkpoint() {
            return state.checkpoint().orElse(webhook.start());
        }
    }

    private final Map<String, WebhookState> states = new ConcurrentHashMap<>();
    private final CompactedTopic topic;

    WebhookStore(KafkaCluster kafka) {
        this.topic = new CompactedTopic(kafka, "webhooks", this::apply);
    }

    /** Catches up with what any instance has written. */
    void refresh() {
        topic.read();
    }

    /** As of the last read or write, oldest first. */
    List<Live> webhooks() {
        return states.values().stream()
                .flatMap(state -> state.webhook().map(webhook -> new Live(webhook, state)).stream())
                .sorted(Comparator.comparing((Live live) -> live.webhook().createdAt())
                        .thenComparing(live -> live.webhook().id()))
                .toList();
    }

    boolean isEmpty() {
        return states.isEmpty();
    }

    void add(Webhook webhook) {
        write(List.of(Map.entry(WebhookState.definitionKey(webhook.id()), webhook.toBytes())));
    }

    /** Its other records go with {@link #removeSomeOfDeleted}. */
    void delete(String id) {
        remove(List.of(WebhookState.definitionKey(id)));
    }

    void removeSomeOfDeleted() {
        remove(states.values().stream()
                .filter(state -> state.webhook().isEmpty())
                .flatMap(state -> state.keys().stream())
                .limit(REMOVED_AT_ONCE)
                .toList());
    }

    /** In their order, so a failure leaves only some of the first. */
    void write(List<Map.Entry<String, byte[]>> records) {
        Map<String, byte @Nullable []> values = new LinkedHashMap<>();
        records.forEach(record -> values.put(record.getKey(), record.getValue()));
        writeAny(values);
    }

    private void remove(List<String> keys) {
        Map<String, byte @Nullable []> values = new LinkedHashMap<>();
        keys.forEach(key -> values.put(key, null));
        writeAny(values);
    }

    private void writeAny(Map<String, byte @Nullable []> values) {
        if (!values.isEmpty()) {
            topic.write(values);
        }
    }

    private void apply(String key, byte @Nullable [] value) {
        String[] idAndKind = key.split(" ", 2);
        WebhookState state = states.computeIfAbsent(idAndKind[0], WebhookState::new);
        state.apply(idAndKind[1], value);
        if (state.isEmpty()) {
            states.remove(idAndKind[0]);
        }
    }

    @Override
    public void close() {
        topic.close();
    }
}
