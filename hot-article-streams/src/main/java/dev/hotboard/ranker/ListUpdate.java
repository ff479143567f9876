package dev.hotboard.ranker;

import dev.hotboard.ranking.Candidate;
import dev.hotboard.ranking.Leaders;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.ListPart;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Brings the lists up to one write's tallies. Lists stay open until the end, so that each is read and written once. When
 * they have filled their share of the heap, further articles are only noted, and their lists then follow one at a time.
 * That writes a list a second time, and more often only if the notes grow too large as well.
 */
final class ListUpdate {
    private static final int HEAP_PER_LIST = 300;
    private static final int HEAP_PER_CANDIDATE = 200;
    private static final int HEAP_PER_STORED_BYTE = 5;
    private static final int HEAP_PER_POSTPONED_LIST = 200;
    private static final String SITE = "";

    private final ListStore lists;
    private final TallyStore tallies;
    private final RankingRules rules;
    private final Instant now;
    private final LocalDate firstKeptDate;
    private final long heapLimit;
    private final Map<String, Map<ListId, Leaders>> openByBoard = new HashMap<>();
    private final Map<ListId, List<String>> postponed = new HashMap<>();
    private final Set<ListId> runShort = new HashSet<>();
    private long heapBytes;
    private long postponedBytes;

    ListUpdate(ListStore lists, TallyStore tallies, RankingRules rules, Instant now, long heapLimit) {
        this.lists = lists;
        this.tallies = tallies;
        this.rules = rules;
        this.now = now;
        this.firstKeptDate = rules.firstKeptDate(now);
        this.heapLimit = heapLimit;
    }

    /** Follows a tally that has been written, since a re-ranking reads the store. */
    void follow(OpenTally open, long causedAt) {
        String from = open.boardBefore();
        String to = open.tally().facts().visibleBoard();
        if (from == null && to == null) {
            return;
        }
        String articleId = open.tally().articleId();
        long before = heapBytes;
        for (ListId list : open.touchedLists(rules, firstKeptDate)) {
            Candidate candidate = open.tally().candidateIn(list);
            if (from != null && !from.equals(to)) {
                put(list.on(from), articleId, null);
            }
            if (to != null) {
                put(list.on(to), articleId, candidate);
            }
            put(list, articleId, candidate);
        }
        heapBytes += heapBytes > before ? open.textBytes() : 0;
        if (postponedBytes > heapLimit / 2) {
            save(causedAt);
        }
    }

    void finish(long causedAt) {
        save(causedAt);
        lists.refill(runShort, now, causedAt);
    }

    private void save(long causedAt) {
        runShort.addAll(lists.saveUnlessShort(openByBoard.values(), now, causedAt));
        openByBoard.clear();
        postponed.forEach((list, articleIds) -> {
            if (!runShort.contains(list)) {
                Leaders leaders = load(list);
                tallies.forEachBatch(articleIds, batch -> batch.forEach(open -> putLater(open.tally(), list, leaders)));
                runShort.addAll(lists.saveUnlessShort(List.of(Map.of(list, leaders)), now, causedAt));
            }
        });
        postponed.clear();
        postponedBytes = 0;
        heapBytes = 0;
    }

    private void put(ListId list, String articleId, @Nullable Candidate candidate) {
        if (!runShort.isEmpty() && runShort.contains(list)) {
            return;
        }
        if (heapBytes > heapLimit) {
            List<String> waiting = postponed.computeIfAbsent(list, absent -> new ArrayList<>());
            postponedBytes += waiting.isEmpty() ? HEAP_PER_POSTPONED_LIST : Long.BYTES;
            waiting.add(articleId);
            return;
        }
        Map<ListId, Leaders> open = openBeside(list);
        Leaders leaders = open.get(list);
        if (leaders == null) {
            leaders = load(list);
            open.put(list, leaders);
        }
        heapBytes += leaders.put(articleId, candidate) ? HEAP_PER_CANDIDATE : 0;
    }

    private static void putLater(Tally tally, ListId list, Leaders leaders) {
        String boardId = list.boardId();
        boolean belongs = boardId == null || boardId.equals(tally.facts().visibleBoard());
        leaders.put(tally.articleId(), belongs ? tally.candidateIn(list) : null);
    }

    private Leaders load(ListId list) {
        ListPart part = lists.loadCurrent(list, now, () -> {
            Map<ListId, Leaders> open = openBeside(list);
            runShort.addAll(lists.saveUnlessShort(List.of(open), now, ListStore.NO_CAUSE));
            open.clear();
        });
        heapBytes += HEAP_PER_LIST + (part == null ? 0 : (long) HEAP_PER_STORED_BYTE * part.size());
        return part == null ? new Leaders(rules.topSize()) : part.toLeaders(rules.topSize());
    }

    /** The open lists of the same board, or of the site. */
    private Map<ListId, Leaders> openBeside(ListId list) {
        String boardId = list.boardId();
        return openByBoard.computeIfAbsent(boardId == null ? SITE : boardId, absent -> new HashMap<>());
    }
}
