package dev.hotboard.query.stream;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.query.list.ListQuery;
import dev.hotboard.query.list.Lists;
import dev.hotboard.query.list.RenderedList;
import dev.hotboard.ranking.ListId;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/**
 * Sends each changed list to its subscribers, from one thread. It reads the lists that were announced, and every second
 * all that are listened to: nothing announces midnight, fading or what was changed during an outage.
 */
final class Broadcaster implements ListChanges.Listener, AutoCloseable {
    private static final Duration SWEEP = Duration.ofSeconds(1);
    private static final Duration LEAST_GAP = Duration.ofMillis(25);
    private static final int LISTS_PER_ROUND_TRIP = 200;

    private final Lists lists;
    private final Map<ListQuery, Set<Subscriber>> audiences = new ConcurrentHashMap<>();
    private final Set<ListId> announced = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean sweepWanted = new AtomicBoolean();
    private final PeriodicJob job;
    private long sweptAt = System.nanoTime();

    Broadcaster(Lists lists, Monitor monitor) {
        this.lists = lists;
        this.job = PeriodicJob.start("streams", SWEEP, monitor, this::round);
    }

    void add(ListQuery query, Subscriber subscriber) {
        audiences.compute(query, (same, known) -> {
            Set<Subscriber> audience = known == null ? ConcurrentHashMap.newKeySet() : known;
            audience.add(subscriber);
            return audience;
        });
        // The list may have changed since the subscriber's first event was read.
        changed(query.on(lists.today()).list());
    }

    void remove(ListQuery query, Subscriber subscriber) {
        audiences.computeIfPresent(query, (same, audience) -> {
            audience.remove(subscriber);
            return audience.isEmpty() ? null : audience;
        });
    }

    List<Subscriber> subscribers() {
        return audiences.values().stream().flatMap(Set::stream).toList();
    }

    @Override
    public void changed(ListId list) {
        if (!audiences.isEmpty()) {
            announced.add(list);
            job.runSoon();
        }
    }

    @Override
    public void anyChanged() {
        sweepWanted.set(true);
        job.runSoon();
    }

    private void round() {
        long start = System.nanoTime();
        boolean sweep = sweepWanted.getAndSet(false) || start - sweptAt >= SWEEP.toNanos();
        Map<ListQuery, List<Subscriber>> due = due(sweep);
        List<ListQuery> queries = List.copyOf(due.keySet());
        try {
            for (int from = 0; from < queries.size(); from += LISTS_PER_ROUND_TRIP) {
                lists.getAll(queries.subList(from, Math.min(queries.size(), from + LISTS_PER_ROUND_TRIP)))
                        .forEach((query, list) -> send(list, due.getOrDefault(query, List.of())));
            }
        } finally {
            LockSupport.parkNanos(LEAST_GAP.toNanos());
        }
        if (sweep) {
            sweptAt = start;
        }
    }

    /** Taken before Redis is read, so that nobody gets a list that is older than its first. */
    private Map<ListQuery, List<Subscriber>> due(boolean sweep) {
        Set<ListId> changed = Set.copyOf(announced);
        changed.forEach(announced::remove);
        LocalDate today = lists.today();
        Map<ListQuery, List<Subscriber>> due = new HashMap<>();
        audiences.forEach((query, audience) -> {
            ListQuery dated = query.on(today);
            if (sweep || changed.contains(dated.list())) {
                due.computeIfAbsent(dated, first -> new ArrayList<>()).addAll(audience);
            }
        });
        return due;
    }

    private static void send(RenderedList list, List<Subscriber> audience) {
        String tag = list.tag();
        List<Subscriber> behind =
                audience.stream().filter(subscriber -> subscriber.lacks(tag)).toList();
        if (!behind.isEmpty()) {
            Frame frame = Frame.of(list);
            behind.forEach(subscriber -> subscriber.offer(tag, frame));
        }
    }

    @Override
    public void close() {
        job.close();
    }
}
