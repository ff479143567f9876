package dev.hotboard.query.cache;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Lets the threads that want an id at the same time share one load of it. Keeps nothing afterwards. */
final class SharedLoads<V> {
    private final Map<String, CompletableFuture<Map<String, V>>> running = new ConcurrentHashMap<>();

    Map<String, V> load(List<String> ids, Function<List<String>, Map<String, V>> loader) {
        CompletableFuture<Map<String, V>> own = new CompletableFuture<>();
        Map<String, CompletableFuture<Map<String, V>>> awaited = new HashMap<>();
        List<String> ownIds = new ArrayList<>();
        for (String id : ids) {
            CompletableFuture<Map<String, V>> earlier = running.putIfAbsent(id, own);
            awaited.put(id, earlier == null ? own : earlier);
            if (earlier == null) {
                ownIds.add(id);
            }
        }
        // Loading before waiting, so that two threads never wait for each other.
        try {
            own.complete(ownIds.isEmpty() ? Map.of() : loader.apply(ownIds));
        } catch (RuntimeException | Error failure) {
            own.completeExceptionally(failure);
        } finally {
            ownIds.forEach(running::remove);
        }
        Map<String, V> values = new HashMap<>();
        awaited.forEach(
                (id, load) -> values.compute(id, (same, none) -> load.join().get(id)));
        return values;
    }
}
