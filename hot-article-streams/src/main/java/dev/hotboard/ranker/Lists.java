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
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A partition's part of every list. The store's changelog is also what the sink copies to Redis. */
final class Lists {
    static final String STORE = "lists";

    /** Readers' clocks may be behind this one, so an article stays in {@code trending} a little past the cut. */
    private static final Duration CLOCK_MARGIN = Duration.ofMinutes(5);

    private static final long NO_CAUSE = 0;

    private final LoggedStore store;
    private final Tallies tallies;
    private final RankingRules rules;
    private final long generation;
    /** Updates keep a board exact once it has been ranked anew, so it is read only once. */
    private final Set<String> rerankedBoards = new HashSet<>();

    /** @param generation marks the parts that were ranked by these rules */
    Lists(LoggedStore store, Tallies tallies, RankingRules rules, long generation) {
        this.store = store;
        this.tallies = tallies;
        this.rules = rules;
        this.generation = generation;
    }

    /** Follows tallies that have just been written. */
    void update(Collection<OpenTally> changed, Instant now, long causedAt) {
        ListChangeSet changes = new ListChangeSet(changed, rules, now);
        List<ListId> runShort = new ArrayList<>();
        BiConsumer<ListId, Consumer<Leaders>> apply = (list, change) -> {
            if (!apply(list, change, now, causedAt)) {
                runShort.add(list);
            }
        };
        // The boards come first, since the site's lists are refilled from theirs.
        changes.forEachOnBoards(apply);
        refill(runShort, now, causedAt);
        runShort.clear();
        changes.forEachOnSite(apply);
        refill(runShort, now, causedAt);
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
    List<Row> page(byte[] cursor) {
        return store.table().scan(cursor, Table.endOf(new byte[0]), 100);
    }

    /** Removes the list if it has expired or was left over by a re-ranking, and what has gone cold in it. */
    void tidy(ListId list, Instant now) {
        ListPart part = load(list);
        if (part != null && (rules.isExpired(list, now) || isOutdated(list, part))) {
            store.write(List.of(Row.deletion(ListPart.key(list))));
        } else if (!list.ranking().isDated() && !apply(list, unchanged -> {}, now, NO_CAUSE)) {
            refill(List.of(list), now, NO_CAUSE);
        }
    }

    /** False, and nothing is saved, if the change leaves the list in need of a refill. */
    private boolean apply(ListId list, Consumer<Leaders> change, Instant now, long causedAt) {
        ListPart part = load(list);
        String boardId = list.boardId();
        if (part != null && boardId != null && isOutdated(list, part)) {
            rerankBoard(boardId, now);
            part = load(list);
        }
        Leaders leaders =
                part == null || isOutdated(list, part) ? new Leaders(rules.topSize()) : part.toLeaders(rules.topSize());
        change.accept(leaders);
        if (dropCold(list, leaders, now).needsRefill()) {
            return false;
        }
        if (leaders.hasChanged()) {
            save(list, leaders, causedAt);
        }
        return true;
    }

    /** Reads each board once, however many of its lists are among these. */
    private void refill(List<ListId> lists, Instant now, long causedAt) {
        Map<String, Map<ListId, Leaders>> byBoard = new HashMap<>();
        for (ListId list : lists) {
            String boardId = list.boardId();
            if (boardId == null) {
                save(list, dropCold(list, mergeBoards(list), now), causedAt);
            } else {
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
        byte[] key = ListPart.key(list);
        if (!leaders.isEmpty()) {
            store.write(List.of(new Row(key, ListPart.write(leaders, generation, causedAt))));
        } else if (store.table().get(key) != null) {
            store.write(List.of(Row.deletion(key)));
        }
    }
}
