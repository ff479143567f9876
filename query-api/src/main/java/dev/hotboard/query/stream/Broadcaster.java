package dev.hotboard.query.stream;

import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.query.list.Audience;
import dev.hotboard.query.list.Lists;
import dev.hotboard.query.list.RankingQuery;
import dev.hotboard.query.list.RenderedList;
import java.time.Duration;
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
 * all that are listened to: nothing announces midnight, the minute, fading or what was changed during an outage.
 */
final class Broadcaster implements ListChanges.Observer, AutoCloseable {
    private static final Duration SWEEP = Duration.ofSeconds(1);
    private static final Duration LEAST_GAP = Duration.ofMillis(25);
    private static final int LISTS_PER_ROUND_TRIP = 200;

    /** A list of any period and generation. */
    private record Source(String ranking, Scope scope) {}

    private record Subscribers(List<Subscriber> all) implements Audience {
        @Override
        public boolean lacks(String tag) {
            boolean any = false;
            for (Subscriber subscriber : all) {
                any |= subscriber.lacks(tag);
            }
            return any;
        }

        @Override
        public void send(RenderedList list) {
            Frame frame = Frame.of(list);
            all.stream()
                    .filter(subscriber -> subscriber.lacks(list.tag()))
                    .forEach(subscriber -> subscriber.offer(list.tag(), frame));
        }

        @Override
        public void end() {
            all.forEach(Subscriber::hangUp);
        }
    }

    private final Lists lists;
    private final Map<RankingQuery, Set<Subscriber>> audiences = new ConcurrentHashMap<>();
    private final Set<Source> announced = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean sweepWanted = new AtomicBoolean();
    private final PeriodicJob job;
    private long sweptAt = System.nanoTime();

    Broadcaster(Lists lists, Monitor monitor) {
        this.lists = lists;
        this.job = PeriodicJob.start("streams", SWEEP, monitor, this::round);
    }

    void add(RankingQuery query, Subscriber subscriber) {
        audiences.compute(query, (same, known) -> {
            Set<Subscriber> audience = known == null ? ConcurrentHashMap.newKeySet() : known;
            audience.add(subscriber);
            return audience;
        });
        // The list may have changed since the subscriber's first event was read.
        announce(new Source(query.ranking(), query.filter().scopes().get(0)));
    }

    void remove(RankingQuery query, Subscriber subscriber) {
        audiences.computeIfPresent(query, (same, audience) -> {
            audience.remove(subscriber);
            return audience.isEmpty() ? null : audience;
        });
    }

    List<Subscriber> subscribers() {
        return audiences.values().stream().flatMap(Set::stream).toList();
    }

    @Override
    public void changed(ListKey list) {
        announce(new Source(list.ranking(), list.scope()));
    }

    @Override
    public void anyChanged() {
        sweepWanted.set(true);
        job.runSoon();
    }

    private void announce(Source source) {
        if (!audiences.isEmpty()) {
            announced.add(source);
            job.runSoon();
        }
    }

    private void round() {
        long start = System.nanoTime();
        boolean sweep = sweepWanted.getAndSet(false) || start - sweptAt >= SWEEP.toNanos();
        try {
            due(sweep).forEach(lists::deliver);
        } finally {
            LockSupport.parkNanos(LEAST_GAP.toNanos());
        }
        if (sweep) {
            sweptAt = start;
        }
    }

    /** In batches for one round trip each. Taken before Redis is read, so that nobody gets a list that is older than its first. */
    private List<Map<RankingQuery, Subscribers>> due(boolean sweep) {
        Set<Source> changed = Set.copyOf(announced);
        changed.forEach(announced::remove);
        List<Map<RankingQuery, Subscribers>> batches = new ArrayList<>();
        int room = 0;
        for (Map.Entry<RankingQuery, Set<Subscriber>> audience : audiences.entrySet()) {
            RankingQuery query = audience.getKey();
            List<Scope> scopes = query.filter().scopes();
            if (sweep || scopes.stream().anyMatch(scope -> changed.contains(new Source(query.ranking(), scope)))) {
                if (room < scopes.size()) {
                    batches.add(new HashMap<>());
                    room = LISTS_PER_ROUND_TRIP;
                }
                room -= scopes.size();
                batches.get(batches.size() - 1).put(query, new Subscribers(List.copyOf(audience.getValue())));
            }
        }
        return batches;
    }

    @Override
    public void close() {
        job.close();
    }
}
