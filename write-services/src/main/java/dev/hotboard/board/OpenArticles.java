package dev.hotboard.board;

import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import io.javalin.http.Context;
import org.jdbi.v3.core.Handle;

/** The rule that engagement needs an open article. A missing, deleted and unopened one all give the same 404. */
public final class OpenArticles {
    private OpenArticles() {}

    /** The {@code {id}} of a route under {@code /api/articles}. */
    public static long idInPath(Context request) {
        return Params.rowId("article", request.pathParam("id"));
    }

    /** Takes no lock, so engagement on one article runs side by side. */
    public static boolean includes(Handle sql, long articleId) {
        return sql.select("SELECT 1 FROM hotboard_articles WHERE id = ? AND state = 'OPENED'", articleId)
                .mapTo(int.class)
                .findOne()
                .isPresent();
    }

    public static void require(Handle sql, long articleId) {
        if (!includes(sql, articleId)) {
            throw missing(articleId);
        }
    }

    public static Problem missing(long articleId) {
        return Params.noSuch("article", articleId);
    }
}
