package dev.hotboard.ranker;

import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.ListPart;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a partition's state, in steps short enough for events to be counted between them. It re-ranks the
 * boards if the rules have changed, then tidies the lists, then expires the tallies. Starting over is harmless.
 */
final class Sweep {
    private final ListStore lists;
    private final TallyStore tallies;
    private final boolean reranking;

    private @Nullable String lastBoard;
    private byte @Nullable [] listCursor = {};
    private @Nullable ListId lastPeriod;
    private byte @Nullable [] tallyCursor = {};

    Sweep(ListStore lists, TallyStore tallies, boolean reranking) {
        this.lists = lists;
        this.tallies = tallies;
        this.reranking = reranking;
        this.lastBoard = reranking ? "" : null;
    }

    /** Takes one step, and tells whether more are needed. */
    boolean step(Instant now) {
        if (lastBoard != null) {
            lastBoard = tallies.boardAfter(lastBoard);
            if (lastBoard != null) {
                lists.rerankBoard(lastBoard, now);
            }
        } else if (listCursor != null) {
            listCursor = tidy(lists.page(listCursor), now);
        } else if (tallyCursor != null) {
            tallyCursor = tallies.expireSome(tallyCursor, now);
        }
        return tallyCursor != null;
    }

    private byte @Nullable [] tidy(List<StoreRow> page, Instant now) {
        for (StoreRow row : page) {
            ListId list = ListPart.listOf(row.key());
            ListId period = list.on(null);
            if (reranking && !period.equals(lastPeriod)) {
                lists.rerankSite(period, now);
                lists.tidy(period, now);
                lastPeriod = period;
            }
            lists.tidy(list, now);
        }
        return page.isEmpty()
                ? null
                : RocksTable.after(page.get(page.size() - 1).key());
    }
}
