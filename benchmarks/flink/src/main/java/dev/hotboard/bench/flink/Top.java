package dev.hotboard.bench.flink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import redis.clients.jedis.Pipeline;

/** One task's ten best of a list. All tasks put theirs into one sorted set, whose head is then exact. */
final class Top {
    private static final int SIZE = 10;
    private static final Comparator<Entry> ORDER = Comparator.<Entry>comparingDouble(entry -> -entry.score)
            .thenComparingLong(entry -> -entry.createdAt)
            .thenComparing(Entry::id);

    record Entry(String id, long createdAt, String title, double score) {}

    private final String key;
    private final Map<String, Entry> all = new HashMap<>();
    private final List<Entry> best = new ArrayList<>();
    private List<Entry> written = List.of();
    private boolean hasGap;

    Top(String key) {
        this.key = key;
    }

    /** Tells whether the ten best have changed. */
    boolean put(Entry entry) {
        Entry former = entry.score > 0 ? all.put(entry.id, entry) : all.remove(entry.id);
        boolean wasListed = former != null && isAmongBest(former) && best.remove(former);
        hasGap |= former != null && wasListed && entry.score < former.score;
        return (entry.score > 0 && offer(entry)) || wasListed;
    }

    void write(Pipeline redis) {
        if (hasGap) {
            best.clear();
            all.values().forEach(this::offer);
            hasGap = false;
        }
        for (Entry entry : written) {
            if (best.stream().noneMatch(listed -> listed.id.equals(entry.id))) {
                redis.zrem(key, entry.id);
            }
        }
        Map<String, Double> changed = new HashMap<>();
        for (Entry entry : best) {
            if (!written.contains(entry)) {
                changed.put(entry.id, entry.score);
            }
            if (written.stream().noneMatch(listed -> listed.id.equals(entry.id))) {
                redis.set("title:" + entry.id, entry.title);
            }
        }
        if (!changed.isEmpty()) {
            redis.zadd(key, changed);
        }
        written = List.copyOf(best);
    }

    private boolean isAmongBest(Entry entry) {
        return best.size() < SIZE || ORDER.compare(entry, best.get(SIZE - 1)) <= 0;
    }

    private boolean offer(Entry entry) {
        if (!isAmongBest(entry)) {
            return false;
        }
        best.add(entry);
        best.sort(ORDER);
        if (best.size() > SIZE) {
            best.remove(SIZE);
        }
        return true;
    }
}
