package dev.hotboard.projection;

import dev.hotboard.lists.Scope;
import dev.hotboard.lists.StoredTop;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Minutes;
import dev.hotboard.rules.Scorer;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A list as Redis held it at one moment. Immutable; nothing is decoded until its entries are asked for. */
public final class ServedList {
    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private final Generation generation;
    private final ListRequest request;
    private final Scorer scorer;
    private final List<byte[]> parts;
    private final long asOf;
    private final Set<String> unrankedBoards;

    /** @param unrankedBoards the reader's own, which hold before any ranker has followed them */
    ServedList(Generation generation, ListRequest request, List<byte[]> parts, long asOf, Set<String> unrankedBoards) {
        this.generation = generation;
        this.request = request;
        this.scorer = generation.rules().scorer(request.ranking()).orElseThrow();
        this.parts = parts;
        this.asOf = scorer.rule().dependsOnMinute() ? asOf : 0;
        this.unrankedBoards = unrankedBoards;
    }

    public Generation generation() {
        return generation;
    }

    public ListRequest request() {
        return request;
    }

    public Scorer scorer() {
        return scorer;
    }

    /** The minute that the list has reached; null if it does not depend on one. */
    public @Nullable Instant asOf() {
        return scorer.rule().dependsOnMinute() ? Minutes.toInstant(asOf) : null;
    }

    public boolean isExpired(Instant now) {
        return now.toEpochMilli() >= scorer.expiryOf(request.period());
    }

    /**
     * A hash of what is stored, equal on every instance. While it stays the same, so do the entries and their texts, until
     * the list expires or scores fade. It can also change when they do not.
     */
    public long version() {
        long sum = (generation.version() * FNV_PRIME + asOf) * FNV_PRIME;
        for (byte[] part : parts) {
            long hash = FNV_OFFSET;
            for (byte next : part) {
                hash = (hash ^ (next & 0xff)) * FNV_PRIME;
            }
            sum += hash ^ (hash >>> 32);
        }
        return sum;
    }

    /** The whole list at that instant, best first. {@link ServedRankings#describe} adds the texts. */
    public List<ListEntry> entries(Instant now) {
        return entries(order(), now);
    }

    List<ListEntry> entries(List<ListEntry> order, Instant now) {
        return isExpired(now)
                ? List.of()
                : order.stream()
                        .filter(entry -> scorer.qualifies(entry, now.toEpochMilli()))
                        .toList();
    }

    /** The entries before any has faded. An article lives in one partition, so the best of the parts are the best of all. */
    public List<ListEntry> order() {
        // The lists of two boards may both hold an article for the moment in which it moves.
        Map<String, ListEntry> candidates = new HashMap<>();
        for (byte[] part : parts) {
            for (ListEntry stored : isReleased() ? ReleasedLists.entries(part, scorer) : StoredTop.read(part)) {
                ListEntry entry = scorer.aged(stored, asOf);
                if (entry != null && !unrankedBoards.contains(entry.boardId())) {
                    candidates.put(entry.articleId(), entry);
                }
            }
        }
        List<Scope> scopes = request.scopes();
        return scorer.rule()
                .order(candidates.values(), scopes.size() == 1 ? scopes.get(0).by() : null);
    }

    boolean isReleased() {
        return generation.version() == Generation.RELEASED;
    }

    List<byte[]> parts() {
        return parts;
    }
}
