package dev.hotboard.ranker;

import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.rules.Scorer;
import io.micrometer.core.instrument.Counter;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Ranks the lists anew that have used up their reserve. Those of one ranking and period share a pass over the articles. */
final class Refill implements Chore {
    /** This many steps refill several lists, unless thousands of articles can qualify. */
    private static final int STEPS_AT_ONCE = 40;

    private final PartitionStores stores;
    private final Generations generations;
    private final Counter refills;
    private @Nullable Rescan running;
    private long runningFor;

    Refill(PartitionStores stores, Generations generations, Counter refills) {
        this.stores = stores;
        this.generations = generations;
        this.refills = refills;
    }

    /** Begins what has become due, so that small lists are never stored short. A long refill is left to its steps. */
    void tryAtOnce(Instant now) {
        int left = running == null ? STEPS_AT_ONCE : 0;
        while (left > 0 && step(now)) {
            left--;
        }
    }

    @Override
    public boolean step(Instant now) {
        Rescan rescan = running;
        if (rescan == null) {
            return begin(now);
        }
        if (rescan.isOutdated() || generations.of(runningFor).isEmpty()) {
            rescan.abandon();
            running = null;
        } else if (rescan.advance(now)) {
            rescan.finish();
            running = null;
        }
        return true;
    }

    private boolean begin(Instant now) {
        Set<ListKey> waiting = stores.shortLists().all();
        if (waiting.isEmpty()) {
            return false;
        }
        ListKey site = waiting.iterator().next().in(Scope.SITE);
        List<ListKey> alike = waiting.stream()
                .filter(list -> list.in(Scope.SITE).equals(site))
                .toList();
        CountedGeneration generation = generations.of(site.generation()).orElse(null);
        Scorer scorer = generation == null
                ? null
                : generation.rules().scorer(site.ranking()).orElseThrow();
        if (generation == null || scorer == null || scorer.expiryOf(site.period()) <= now.toEpochMilli()) {
            stores.shortLists().removeAll(alike);
            return true;
        }
        Set<Scope> scopes = alike.stream()
                .limit(Math.max(1, stores.lists().heapLimit() / OpenList.heapBytesOfFull(scorer)))
                .map(ListKey::scope)
                .collect(Collectors.toSet());
        Rescan rescan = new Rescan(stores, generation, scorer, site.period(), scopes::contains, now);
        scopes.forEach(rescan::listOf);
        running = rescan;
        runningFor = generation.version();
        refills.increment(scopes.size());
        return true;
    }
}
