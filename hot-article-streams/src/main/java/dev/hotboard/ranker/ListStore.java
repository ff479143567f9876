package dev.hotboard.ranker;

import dev.hotboard.ranking.Candidate;
import dev.hotboard.ranking.Leaders;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.ListPart;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Score;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A partition's part of every list. The store's changelog is also what the sink copies to Redis. */
final class ListStore {
    static final String STORE = "lists";
    static final long NO_CAUSE = 0;

    /** Readers' clocks may be behind this one, so an article stays in {@code trending} a little past the cut. */
    private static final Duration CLOCK_MARGIN = Duration.ofMinutes(5);

    private static final int BYTES_AT_ONCE = 256 << 10;

    private final LoggedStore store;
    private final TallyStore tallies;
    private final RankingRules rules;
    private final long generation;
    /** Updates keep a board exact once it has been ranked anew, so it is read only once. */
    private final Set<String> rerankedBoards = new HashSet<>();

    /** @param generation marks the parts that were ranked by these rules */
    ListStore(LoggedStore store, TallyStore tallies, RankingRules rules, long generation) {
        this.store = store;
        this.tallies = tallies;
        this.rules = rules;
        this.generation = generation;
    }

    /**
     * The list as the present rules make it, for which its board may have to be ranked anew.
     *
     * @param beforeReranking saves and lets go of that board's open lists
     */
    @Nullable
    ListPart loadCurrent(ListId list, Instant now, Runnable beforeReranking) {
        ListPart part = load(list);
        String boardId = list.boardId();
        if (part != null && boardId != null && isOutdated(list, part) && !rerankedBoards.contains(boardId)) {
            beforeReranking.run();
            rerankBoard(boardId, now);
            part = load(list);
        }
        return part == null || isOutdated(list, part) ? null : part;
    }

    /** Saves those that have changed, and returns those that need a {@link #refill} instead. */
    List<ListId> saveUnlessShort(Collection<Map<ListId, Leaders>> groups, Instant now, long causedAt) {
        List<ListId> runShort = new ArrayList<>();
        List<Map.Entry<byte[], Leaders>> changed = new ArrayList<>();
        for (Map<ListId, Leaders> group : groups) {
            group.forEach((list, leaders) -> {
                if (dropCold(list, leaders, now).needsRefill()) {
                    runShort.add(list);
                } else if (leaders.hasChanged()) {
                    changed.add(Map.entry(ListPart.key(list), leaders));
                }
            });
        }
        changed.sort(Map.Entry.comparingByKey(Arrays::compareUnsigned));
        for (Iterator<Map.Entry<byte[], Leaders>> rest = changed.iterator(); rest.hasNext(); ) {
            List<StoreRow> rows = new ArrayList<>();
            for (int bytes = 0; rest.hasNext() && bytes < BYTES_AT_ONCE; ) {
                Map.Entry<byte[], Leaders> next = rest.next();
                StoreRow row = rowOf(next.getKey(), next.getValue(), causedAt);
                if (row != null) {
                    rows.add(row);
                    bytes += row.isDeletion() ? row.key().length : row.value().length;
                }
            }
            store.write(rows);
        }
        return runShort;
    }

    /** Ranks all of a board's lists anew. Those that are now empty keep their old generation, for {@link #tidy}. */
    void rerankBoard(String boardId, Instant now) {
        if (!rerankedBoards.add(boardId)) {
            return;
        }
        LocalDate firstKeptDate = rules.firstKeptDate(now);
        Map<ListId, Leaders> lists = new HashMap<>();
        tallies.forEachLiveOn(boardId, open -> {
            open.touchAllDates();
            for (ListId list : open.touchedLists(rules, firstKeptDate)) {
                Candidate candidate = open.tally().candidateIn(list);
                if (candidate != null) {
                    lists.computeIfAbsent(list, absent -> new Leaders(rules.topSize()))
                            .put(open.tally().articleId(), candidate);
                }
            }
        });
        lists.forEach((list, leaders) -> save(list.on(boardId), dropCold(list, leaders, now), NO_CAUSE));
    }

    /** Ranks a list of the site anew from those of its boards. */
    void rerankSite(ListId list, Instant now) {
        refill(List.of(list), now, NO_CAUSE);
    }

    /** The stored lists from a key on. */
    List<StoreRow> page(byte[] cursor) {
        return store.table().scan(cursor, RocksTable.endOf(new byte[0]), 100);
    }

    /** Removes the list if it has expired or was left over by a re-ranking, and what has gone cold in it. */
    void tidy(ListId list, Instant now) {
        ListPart part = load(list);
        if (part != null && (rules.isExpired(list, now) || isOutdated(list, part))) {
            store.write(List.of(StoreRow.deletion(ListPart.key(list))));
        } else if (part != null && !list.ranking().isDated()) {
            Map<ListId, Leaders> open = Map.of(list, part.toLeaders(rules.topSize()));
            refill(saveUnlessShort(List.of(open), now, NO_CAUSE), now, NO_CAUSE);
        }
    }

    /** Reads each board once, however many of its lists are among these. */
    void refill(Collection<ListId> lists, Instant now, long causedAt) {
        Map<String, Map<ListId, Leaders>> byBoard = new HashMap<>();
        for (ListId list : lists) {
            String boardId = list.boardId();
            if (boardId != null) {
                byBoard.computeIfAbsent(boardId, absent -> new HashMap<>()).put(list, new Leaders(rules.topSize()));
            }
        }
        byBoard.forEach((boardId, found) -> {
            tallies.forEachLiveOn(
                    boardId,
                    open -> found.forEach((list, leaders) ->
                            leaders.put(open.tally().articleId(), open.tally().candidateIn(list))));
            found.forEach((list, leaders) -> save(list, dropCold(list, leaders, now), causedAt));
        });
        // Last, since the site's lists are refilled from the boards'.
        for (ListId list : lists) {
            if (list.boardId() == null) {
                save(list, dropCold(list, mergeBoards(list), now), causedAt);
            }
        }
    }

    private Leaders mergeBoards(ListId list) {
        Leaders leaders = new Leaders(rules.topSize());
        store.table().forEach(ListPart.key(list), row -> {
            ListPart part = new ListPart(row.value());
            if (ListPart.listOf(row.key()).boardId() != null && part.generation() == generation) {
                leaders.merge(part.toLeaders(rules.topSize()));
            }
        });
        return leaders;
    }

    private Leaders dropCold(ListId list, Leaders leaders, Instant now) {
        if (!list.ranking().isDated()) {
            leaders.dropBelow(Score.trendingCutAt(now.minus(CLOCK_MARGIN), rules.halfLife()));
        }
        return leaders;
    }

    private boolean isOutdated(ListId list, ListPart part) {
        return list.boardId() != null && part.generation() != generation;
    }

    private @Nullable ListPart load(ListId list) {
        byte[] stored = store.table().get(ListPart.key(list));
        return stored == null ? null : new ListPart(stored);
    }

    private void save(ListId list, Leaders leaders, long causedAt) {
        StoreRow row = rowOf(ListPart.key(list), leaders, causedAt);
        if (row != null) {
            store.write(List.of(row));
        }
    }

    /** Null for an empty list that is not stored. */
    private @Nullable StoreRow rowOf(byte[] key, Leaders leaders, long causedAt) {
        if (!leaders.isEmpty()) {
            return new StoreRow(key, ListPart.write(leaders, generation, causedAt));
        }
        return store.table().get(key) == null ? null : StoreRow.deletion(key);
    }
}
