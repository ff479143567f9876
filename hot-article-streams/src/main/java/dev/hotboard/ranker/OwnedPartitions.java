package dev.hotboard.ranker;

import dev.hotboard.projection.EarlyLists;
import dev.hotboard.projection.Sink;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What the stream threads of one process are working on. */
final class OwnedPartitions implements Sink.Source {
    private final Set<Integer> partitions = ConcurrentHashMap.newKeySet();
    private final Map<Integer, WriteBudget> budgets = new ConcurrentHashMap<>();

    @SuppressWarnings("ThreadLocalUsage") // There is one instance for each ranker, and its threads end with it.
    private final ThreadLocal<UpkeepPace> upkeepPaces = ThreadLocal.withInitial(UpkeepPace::new);

    private final EarlyLists earlyLists = new EarlyLists();

    void add(int partition) {
        partitions.add(partition);
    }

    void remove(int partition) {
        partitions.remove(partition);
    }

    @Override
    public Set<Integer> partitions() {
        return Set.copyOf(partitions);
    }

    @Override
    @SuppressWarnings("deprecation") // The released interface requires it.
    public boolean hasBacklog() {
        return false;
    }

    @Override
    public EarlyLists earlyLists() {
        return earlyLists;
    }

    /** That of the calling thread. */
    UpkeepPace upkeepPace() {
        return upkeepPaces.get();
    }

    /** The same one for as long as the process runs. */
    WriteBudget budgetOf(int partition, Supplier<WriteBudget> first) {
        return budgets.computeIfAbsent(partition, absent -> first.get());
    }
}
