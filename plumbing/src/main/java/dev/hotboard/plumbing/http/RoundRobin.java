package dev.hotboard.plumbing.http;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Queues by name that take turns. An empty one is forgotten. For one thread at a time. */
final class RoundRobin<Q> {
    private final Map<String, Q> queues = new LinkedHashMap<>();
    private final Supplier<Q> newQueue;
    private final Predicate<Q> isEmpty;

    RoundRobin(Supplier<Q> newQueue, Predicate<Q> isEmpty) {
        this.newQueue = newQueue;
        this.isEmpty = isEmpty;
    }

    Q named(String name) {
        return queues.computeIfAbsent(name, first -> newQueue.get());
    }

    Q current() {
        return queues.values().iterator().next();
    }

    /** Ends the current queue's turn. */
    void rotate() {
        String name = queues.keySet().iterator().next();
        Q queue = current();
        queues.remove(name);
        if (!isEmpty.test(queue)) {
            queues.put(name, queue);
        }
    }

    Collection<Q> all() {
        return queues.values();
    }

    void forgetEmpty() {
        queues.values().removeIf(isEmpty);
    }

    boolean isEmpty() {
        return queues.isEmpty();
    }
}
