package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The steps of an article that have the highest ids. They are stored with its summary, and for most articles they are
 * all its steps. The others are in pages, each under the highest id that belongs into it.
 *
 * @param steps sorted by id
 * @param pagedUpTo the key of the last page; null if there is none
 * @param oldestPagedAt no step in a page that still has its time is older, in Unix milliseconds
 * @param lateArrivalAt when an event from before the kept history last arrived; 0 for never
 */
public record HistoryTail(List<Step> steps, @Nullable PackedId pagedUpTo, long oldestPagedAt, long lateArrivalAt) {
    public static final HistoryTail EMPTY = new HistoryTail(List.of(), null, Long.MAX_VALUE, 0);

    static HistoryTail read(BytesIn in) {
        PackedId pagedUpTo = in.flag() ? PackedId.read(in) : null;
        long oldestPagedAt = pagedUpTo == null ? Long.MAX_VALUE : in.number();
        long lateArrivalAt = in.number();
        List<Step> steps = new ArrayList<>();
        for (StepFormat format = new StepFormat(); in.hasMore(); ) {
            steps.add(format.read(in));
        }
        return new HistoryTail(steps, pagedUpTo, oldestPagedAt, lateArrivalAt);
    }

    void writeTo(BytesOut out) {
        out.flag(pagedUpTo != null);
        if (pagedUpTo != null) {
            pagedUpTo.writeTo(out);
            out.number(oldestPagedAt);
        }
        out.number(lateArrivalAt);
        StepFormat format = new StepFormat();
        for (Step step : steps) {
            format.write(out, step);
        }
    }
}
