package dev.hotboard.lists;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.SiteRules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whose list it is.
 *
 * @param by null for the site's
 * @param id that of the board, tag or writer; empty for the site's
 */
public record Scope(@Nullable Dimension by, String id) {
    public static final Scope SITE = new Scope(null, "");

    /** The lists of the ranking that the article belongs into; none unless it is visible on a ranked board. */
    public static List<Scope> of(ArticleFacts facts, SiteRules rules, RankingRule ranking) {
        String board = facts.visibleBoard();
        if (board == null || !rules.ranksBoard(board)) {
            return List.of();
        }
        List<Scope> scopes = new ArrayList<>(3);
        scopes.add(SITE);
        if (ranking.by().contains(Dimension.BOARD)) {
            scopes.add(new Scope(Dimension.BOARD, board));
        }
        if (ranking.by().contains(Dimension.TAG)) {
            facts.tags().forEach(tag -> scopes.add(new Scope(Dimension.TAG, tag)));
        }
        String writer = facts.writerId();
        if (writer != null && ranking.by().contains(Dimension.WRITER)) {
            scopes.add(new Scope(Dimension.WRITER, writer));
        }
        return scopes;
    }

    /** With null, the site's. */
    public static Scope ofBoard(@Nullable String boardId) {
        return boardId == null ? SITE : new Scope(Dimension.BOARD, boardId);
    }
}
