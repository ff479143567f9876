package dev.hotboard.ranking;

import java.time.DayOfWeek;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Names one list. Any date of a week names the same {@code weekly} list, and {@code trending} ignores the date.
 *
 * @param date the period's first day; null for {@code trending}
 * @param boardId null for the whole site
 * @deprecated It knows only the four built-in rankings. The HTTP API serves all of a site's.
 */
@Deprecated
public record ListId(
        Ranking ranking, @Nullable LocalDate date, @Nullable String boardId) {
    public ListId {
        if (!ranking.isDated()) {
            date = null;
        } else if (date == null) {
            throw new IllegalArgumentException(ranking.label() + " needs a date");
        } else if (ranking == Ranking.WEEKLY) {
            date = date.with(DayOfWeek.MONDAY);
        }
    }

    /** The same ranking and period for a board, or with null for the site. */
    public ListId on(@Nullable String otherBoardId) {
        return new ListId(ranking, date, otherBoardId);
    }

    /** The period's last day; null for {@code trending}. */
    public @Nullable LocalDate lastDate() {
        return date != null && ranking == Ranking.WEEKLY ? date.plusDays(6) : date;
    }

    public boolean endsBefore(LocalDate day) {
        LocalDate last = lastDate();
        return last != null && last.isBefore(day);
    }
}
