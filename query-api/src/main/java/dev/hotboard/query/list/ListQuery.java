package dev.hotboard.query.list;

import dev.hotboard.lists.Scope;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.rules.Dimension;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a client asks of a built-in ranking.
 *
 * @param date null for whichever day is today, and always for {@code trending}
 * @param boardId null for the whole site
 * @param limit at most the top size
 * @deprecated {@link RankingQuery} covers every ranking and filter.
 */
@Deprecated
public record ListQuery(
        Ranking ranking, @Nullable LocalDate date, @Nullable String boardId, int limit) {
    static ListQuery of(RankingQuery query, int topSize) {
        Ranking ranking =
                Ranking.labelled(query.ranking()).orElseThrow(() -> Params.noSuch("built-in ranking", query.ranking()));
        Integer limit = query.limit();
        return new ListQuery(
                ranking,
                query.date(),
                query.filter().idOf(Dimension.BOARD),
                limit == null ? topSize : Math.min(limit, topSize));
    }

    /** The same query with its date filled in. */
    public ListQuery on(LocalDate today) {
        return date == null && ranking.isDated() ? new ListQuery(ranking, today, boardId, limit) : this;
    }

    /** The list that answers a query whose date is filled in. */
    public ListId list() {
        return new ListId(ranking, date, boardId);
    }

    RankingQuery general() {
        return new RankingQuery(
                ranking.label(), ranking.isDated() ? date : null, ListFilter.of(Scope.ofBoard(boardId)), limit, 1);
    }
}
