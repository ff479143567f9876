package dev.hotboard.ranker;

import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.rules.Scorer;
import io.micrometer.core.instrument.Counter;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Ranks the lists anew that have used up their reserve. Those of one ranking and period share a pass over the articles. A
 * few passes take turns, so that a short one does not wait for one over every article.
 */
final class Refill implements Chore {
    /** This many steps refill several lists, unless thousands of articles can qualify. */
    private static final int STEPS_AT_ONCE = 40;

    private static final int MOST_PASSES = 8;

    private record Pass(Rescan rescan, long generation, Set<ListKey> lists) {}

    private final PartitionStores stores;
    private final Generations generations;
    private final Counter refills;

    /** The first has the next turn. */
    private final Deque<Pass> running = new ArrayDeque<>();

    Refill(PartitionStores stores, Generations generations, Counter refills) {
        this.stores = stores;
        this.generations = generations;
        this.refills = refills;
    }

    /** Begins what has become due, so that small lists are never stored short. A long refill is left to its steps. */
    void tryAtOnce(Instant now) {
        int left = STEPS_AT_ONCE;
        while (left > 0 && begin(now)) {
            do {
                left--;
            } while (advanceFirst(now) && left > 0);
        }
    }

    @Override
    public boolean step(Instant now) {
        begin(now);
        if (running.isEmpty()) {
            return false;
        }
        if (advanceFirst(now)) {
            running.addLast(running.removeFirst());
        }
        return true;
    }

    /** Tells whether that pass goes on. */
    private boolean advanceFirst(Instant now) {
        Pass pass = running.getFirst();
        if (pass.rescan.isOutdated(now) || generations.of(pass.generation).isEmpty()) {
            pass.rescan.abandon();
        } else if (pass.rescan.advance(now)) {
            pass.rescan.finish();
        } else {
            return true;
        }
        running.removeFirst();
        return false;
    }

    /** Tells whether it has begun a pass, which then has the next turn. */
    private boolean begin(Instant now) {
        while (running.size() < MOST_PASSES) {
            Optional<ListKey> site = waiting().findFirst().map(list -> list.in(Scope.SITE));
            if (site.isEmpty()) {
                return false;
            }
            List<ListKey> alike = waiting()
                    .filter(list -> list.in(Scope.SITE).equals(site.get()))
                    .toList();
            if (begin(site.get(), alike, now)) {
                return true;
            }
            stores.shortLists().removeAll(alike);
        }
        return false;
    }

    /** False if the lists are served no more. */
    private boolean begin(ListKey site, List<ListKey> alike, Instant now) {
        CountedGeneration generation = generations.of(site.generation()).orElse(null);
        Scorer scorer = generation == null
                ? null
                : generation.rules().scorer(site.ranking()).orElseThrow();
        if (generation == null || scorer == null || scorer.expiryOf(site.period()) <= now.toEpochMilli()) {
            return false;
        }
        // Each further pass gets half as much of the heap.
        long fitting = (stores.lists().heapLimit() >> (running.size() + 1)) / OpenList.heapBytesOfFull(scorer);
        Set<ListKey> lists = alike.stream().limit(Math.max(1, fitting)).collect(Collectors.toSet());
        Set<Scope> scopes = lists.stream().map(ListKey::scope).collect(Collectors.toSet());
        Rescan rescan = new Rescan(stores, generation, scorer, site.period(), scopes::contains, now);
        scopes.forEach(rescan::listOf);
        running.addFirst(new Pass(rescan, generation.version(), lists));
        refills.increment(lists.size());
        return true;
    }

    private Stream<ListKey> waiting() {
        return stores.shortLists().all().stream()
                .filter(list -> running.stream().noneMatch(pass -> pass.lists.contains(list)));
    }
}
