package dev.hotboard.projection;

import dev.hotboard.ranking.Candidate;
import dev.hotboard.ranking.CandidateFormat;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.RankingRules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A list as Redis held it at one moment. Immutable; nothing is decoded until {@link #entries} is called. */
public final class StoredList {
    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private final ListId id;
    private final RankingRules rules;
    private final List<byte[]> parts;
    private final boolean filled;

    StoredList(ListId id, RankingRules rules, Collection<byte[]> parts, boolean filled) {
        this.id = id;
        this.rules = rules;
        this.parts = List.copyOf(parts);
        this.filled = filled;
    }

    public ListId id() {
        return id;
    }

    /** False while Redis is new or wiped and no ranker has finished filling it. The entries then mean nothing. */
    public boolean isFilled() {
        return filled;
    }

    /**
     * A hash of what is stored, equal on every instance. While it stays the same, so do a dated list's entries until the
     * list expires, and the order of {@code trending}. It can also change when the entries do not.
     */
    public long version() {
        long sum = 0;
        for (byte[] part : parts) {
            long hash = FNV_OFFSET;
            for (byte next : part) {
                hash = (hash ^ (next & 0xff)) * FNV_PRIME;
            }
            sum += hash ^ (hash >>> 32);
        }
        return sum;
    }

    /** The entries as of that instant: none if the list has expired, and in {@code trending} those above the cut. */
    public List<Entry> entries(Instant now) {
        if (rules.isExpired(id, now)) {
            return List.of();
        }
        List<Candidate> candidates = new ArrayList<>();
        parts.forEach(part -> candidates.addAll(CandidateFormat.read(part)));
        // Until a ranker has followed a new setting, what it stored still holds the boards that are now private.
        candidates.removeIf(candidate ->
                rules.unrankedBoards().contains(candidate.description().boardId()));
        return Candidate.rank(candidates, id.ranking(), rules, now);
    }
}
