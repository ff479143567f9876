package dev.hotboard.ranker;

import dev.hotboard.ranking.Candidate;
import dev.hotboard.ranking.Leaders;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.ListPart;
import dev.hotboard.ranking.RankingRules;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Brings the lists up to one write's tallies. A list stays open until the end, so that it is read and written once. */
final class ListUpdate {
    private static final int HEAP_PER_LIST = 300;
    private static final int HEAP_PER_CANDIDATE = 200;
    private static final int HEAP_PER_STORED_BYTE = 5;

    private final Lists lists;
    private final RankingRules rules;
    private final Instant now;
    private final LocalDate firstKeptDate;
    private final long heapLimit;
    private final Map<String, Map<ListId, Leaders>> boards = new HashMap<>();
    private final Map<ListId, Leaders> site = new HashMap<>();
    private long heapBytes;

    /** @param heapLimit beyond this, the open lists are saved early */
    ListUpdate(Lists lists, RankingRules rules, Instant now, long heapLimit) {
        this.lists = lists;
        this.rules = rules;
        this.now = now;
        this.firstKeptDate = rules.firstKeptDate(now);
        this.heapLimit = heapLimit;
    }

    /** Follows a tally that has been written, since a refill reads the store. */
    void follow(OpenTally open, long causedAt) {
        String from = open.boardBefore();
        String to = open.tally().facts().visibleBoard();
        if (from == null && to == null) {
            return;
        }
        String articleId = open.tally().articleId();
        boolean held = false;
        for (ListId list : open.touchedLists(rules, firstKeptDate)) {
            Candidate candidate = open.tally().candidateIn(list);
            if (from != null && !from.equals(to)) {
                put(list.on(from), articleId, null);
            }
            if (to != null) {
                held |= put(list.on(to), articleId, candidate);
            }
            put(list, articleId, candidate);
        }
        heapBytes += held ? HEAP_PER_CANDIDATE + open.textBytes() : 0;
        if (heapBytes > heapLimit) {
            save(causedAt);
        }
    }

    /** The boards come first, since the site's lists are refilled from theirs. */
    void save(long causedAt) {
        lists.saveOrRefill(boards.values(), now, causedAt);
        lists.saveOrRefill(List.of(site), now, causedAt);
        boards.clear();
        site.clear();
        heapBytes = 0;
    }

    private boolean put(ListId list, String articleId, @Nullable Candidate candidate) {
        String boardId = list.boardId();
        Map<ListId, Leaders> open = boardId == null ? site : boards.computeIfAbsent(boardId, id -> new HashMap<>());
        Leaders leaders = open.get(list);
        if (leaders == null) {
            leaders = load(list, open);
            open.put(list, leaders);
        }
        boolean held = leaders.put(articleId, candidate);
        heapBytes += held ? HEAP_PER_CANDIDATE : 0;
        return held;
    }

    private Leaders load(ListId list, Map<ListId, Leaders> openOnItsBoard) {
        ListPart part = lists.loadCurrent(list, now, () -> {
            lists.saveOrRefill(List.of(openOnItsBoard), now, Lists.NO_CAUSE);
            openOnItsBoard.clear();
        });
        heapBytes += HEAP_PER_LIST + (part == null ? 0 : (long) HEAP_PER_STORED_BYTE * part.size());
        return part == null ? new Leaders(rules.topSize()) : part.toLeaders(rules.topSize());
    }
}
