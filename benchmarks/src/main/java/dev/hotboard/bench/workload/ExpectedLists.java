package dev.hotboard.bench.workload;

import static java.util.stream.Collectors.toSet;

import dev.hotboard.events.Event;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.testing.BruteForce;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every list of a history, counted by brute force. */
public final class ExpectedLists {
    private static final double ROUNDING = 1e-6;

    private final Instant asOf;
    private final Map<ListId, List<Entry>> lists;

    ExpectedLists(List<Event> history, RankingRules rules, Instant asOf) {
        BruteForce count = new BruteForce(history, rules);
        this.asOf = asOf;
        this.lists = count.lists().parallelStream()
                .collect(Collectors.toMap(list -> list, list -> count.entries(list, asOf)));
    }

    /** The instant for which {@code trending} is expected. */
    public Instant asOf() {
        return asOf;
    }

    public List<ListId> ids() {
        return List.copyOf(lists.keySet());
    }

    public List<Entry> entries(ListId list) {
        return Objects.requireNonNull(lists.get(list));
    }

    /** Equal in every field. In {@code trending} scores may differ by rounding, and so may the order of those that tie. */
    public boolean matches(ListId list, List<Entry> served) {
        List<Entry> expected = entries(list);
        if (list.ranking().isDated()) {
            return served.equals(expected);
        }
        return served.size() == expected.size()
                && facts(served).equals(facts(expected))
                && IntStream.range(0, served.size()).allMatch(rank -> isClose(served.get(rank), expected.get(rank)));
    }

    private static Set<Entry> facts(List<Entry> entries) {
        return entries.stream()
                .map(e -> new Entry(0, e.id(), e.title(), e.boardId(), e.url(), e.createdAt(), 0, e.counts()))
                .collect(toSet());
    }

    private static boolean isClose(Entry served, Entry expected) {
        return Math.abs(served.score().doubleValue() / expected.score().doubleValue() - 1) < ROUNDING;
    }
}
