package dev.hotboard.board.comment;

import dev.hotboard.board.Board;
import dev.hotboard.board.OpenArticles;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the comments of open articles. */
final class CommentReader {
    /** The cursor is the last item's path, so it still holds when that comment is gone. */
    record Page(List<Comment> items, @Nullable String nextCursor) {}

    private final Board board;

    CommentReader(Board board) {
        this.board = board;
    }

    Comment get(long id) {
        return board.read(sql -> new CommentTable(sql)
                .find(id)
                .filter(row -> OpenArticles.includes(sql, row.articleId()))
                .orElseThrow(() -> Params.noSuch("comment", id))
                .shown());
    }

    Page page(long articleId, @Nullable Long parentId, @Nullable String cursor, int size) {
        return board.read(sql -> {
            OpenArticles.require(sql, articleId);
            CommentTable table = new CommentTable(sql);
            CommentPath top = parentId == null ? CommentPath.ROOT : pathOf(table, articleId, parentId);
            CommentPath after = cursor == null ? top : position(cursor, top);
            List<CommentRow> rows = table.under(articleId, top, after, size + 1);
            return new Page(
                    rows.stream().limit(size).map(CommentRow::shown).toList(),
                    rows.size() > size ? rows.get(size - 1).path().text() : null);
        });
    }

    long count(long articleId) {
        return board.read(sql -> {
            OpenArticles.require(sql, articleId);
            return new CommentTable(sql).countAlive(articleId);
        });
    }

    static Problem missingParent(Object parentId) {
        return Params.noSuch("comment for parentId", parentId);
    }

    static void requireOnArticle(CommentRow parent, long articleId) {
        if (parent.articleId() != articleId) {
            throw Problem.badRequest("parentId names a comment on another article.");
        }
    }

    private static CommentPath pathOf(CommentTable table, long articleId, long parentId) {
        CommentRow parent = table.find(parentId).orElseThrow(() -> missingParent(parentId));
        requireOnArticle(parent, articleId);
        return parent.path();
    }

    private static CommentPath position(String cursor, CommentPath top) {
        return CommentPath.parse(cursor)
                .filter(path -> path.isUnder(top))
                .orElseThrow(() -> Problem.badRequest("cursor must be a nextCursor of this listing."));
    }
}
