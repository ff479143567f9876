package dev.hotboard.query.list;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.projection.StoredArticles;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.SiteRules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Answers the page at a cursor. The order, scores and counts are the first page's; the texts are today's. */
record CursorWalk(ServedRankings rankings, ArticleReader articles, RankingRules settings) {
    /** @param served the rules that decide now which boards are ranked */
    RenderedList page(RankingQuery query, Cursor cursor, ListOrder order, SiteRules served, Instant now) {
        int limit = query.pageSize(order.generation().rules());
        List<ListedArticle> lines = new ArrayList<>();
        int position = cursor.position();
        while (position != ListOrder.Slice.END && lines.size() < limit) {
            // Once articles turn out to be gone, more may be, and one round trip for each would be too many.
            int wanted = position == cursor.position() ? limit : Params.MAX_PAGE_SIZE;
            ListOrder.Slice slice = order.slice(query.filter(), position, 0, wanted, cursor.at());
            Map<String, ArticleCard> cards = stillShown(query.filter(), slice, order.generation(), served);
            int passed = 0;
            for (; passed < slice.entries().size() && lines.size() < limit; passed++) {
                ListEntry entry = slice.entries().get(passed);
                ArticleCard card = cards.get(entry.articleId());
                if (card != null) {
                    lines.add(order.scorer().describe(cursor.rank() + lines.size(), entry, card, cursor.at()));
                }
            }
            position = order.slice(query.filter(), position, 0, passed, cursor.at())
                    .next();
        }
        Cursor next = position == ListOrder.Slice.END ? null : cursor.movedTo(position, cursor.rank() + lines.size());
        return new RenderedList(query, order, lines, next, now);
    }

    /** A card goes at once when its article is hidden. The facts follow a moment later, but know its present board. */
    private Map<String, ArticleCard> stillShown(
            ListFilter filter, ListOrder.Slice slice, Generation walked, SiteRules served) {
        Map<String, ArticleCard> cards = rankings.cards(slice.ids());
        StoredArticles stored = articles.read(slice.ids());
        Map<String, ArticleCard> shown = new HashMap<>();
        for (ListEntry entry : slice.entries()) {
            String id = entry.articleId();
            ArticleFacts facts = stored.factsOf(id);
            boolean isKnown = facts.core().created() != null || facts.isGone();
            String board = isKnown ? facts.visibleBoard() : entry.boardId();
            if (board == null
                    || !filter.allows(board)
                    || !served.ranksBoard(board)
                    || settings.unrankedBoards().contains(board)) {
                continue;
            }
            // The first release kept no cards.
            ArticleCard card =
                    isKnown && walked.version() == Generation.RELEASED ? ArticleCard.of(facts) : cards.get(id);
            if (card != null) {
                shown.put(id, card);
            }
        }
        return shown;
    }
}
