package dev.hotboard.board.comment;

import dev.hotboard.board.Board;
import dev.hotboard.board.Change;
import dev.hotboard.board.Idempotency;
import dev.hotboard.board.OpenArticles;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Changes comment trees. A reply holds its parent and a delete locks upwards, so no reply is left without a parent and
 * no tombstone without a reply.
 */
final class CommentWriter {
    private final Board board;

    CommentWriter(Board board) {
        this.board = board;
    }

    Comment create(long articleId, @Nullable Long parentId, long writerId, String content, Idempotency retry) {
        return board.write(change -> {
            OpenArticles.require(change.sql(), articleId);
            CommentTable table = new CommentTable(change.sql());
            CommentPath above = parentId == null ? CommentPath.ROOT : holdParent(table, articleId, parentId);
            CommentPath path = above.child(change.id());
            CommentRow comment = new CommentRow(
                    change.id(), articleId, parentId, writerId, content, path, change.now(), change.now());
            table.insert(comment);
            change.emitBy(writerId, EventType.COMMENT_CREATED, articleId);
            return retry.keep(change, comment.shown());
        });
    }

    Comment edit(long id, long userId, String content) {
        return board.write(change -> {
            CommentTable table = new CommentTable(change.sql());
            if (!content.equals(lockOwn(table, id, userId).content())) {
                table.edit(id, content, change.now());
            }
            return table.find(id).orElseThrow().shown();
        });
    }

    void delete(long id, long userId) {
        board.write(change -> delete(change, lockOwn(new CommentTable(change.sql()), id, userId)));
    }

    void deleteAsAdmin(long id) {
        board.write(change -> {
            CommentRow comment = lockAlive(new CommentTable(change.sql()), id);
            change.logAdmin("delete-comment", id);
            return delete(change, comment);
        });
    }

    /** Of a locked row that is no tombstone. */
    static CommentRow delete(Change change, CommentRow comment) {
        CommentTable table = new CommentTable(change.sql());
        table.erase(comment.id(), change.now());
        clearUpwards(table, comment);
        Payload takenBack = new Payload.Engagement(Long.toString(comment.writerId()), 1, comment.createdAt());
        change.emit(EventType.COMMENT_DELETED, comment.articleId(), change.now(), takenBack);
        return comment;
    }

    private static void clearUpwards(CommentTable table, CommentRow deleted) {
        Optional<CommentRow> next = Optional.of(deleted);
        while (next.isPresent() && !table.hasReplies(next.get())) {
            table.removeFromTree(next.get().id());
            next = next.map(CommentRow::parentId).flatMap(table::lock).filter(CommentRow::isTombstone);
        }
    }

    private static CommentPath holdParent(CommentTable table, long articleId, long parentId) {
        CommentRow parent = table.hold(parentId)
                .filter(row -> !row.isTombstone())
                .orElseThrow(() -> CommentReader.missingParent(parentId));
        CommentReader.requireOnArticle(parent, articleId);
        if (parent.path().depth() == CommentPath.MAX_DEPTH) {
            throw Problem.badRequest("parentId is already at the greatest reply depth, " + CommentPath.MAX_DEPTH + ".");
        }
        return parent.path();
    }

    private static CommentRow lockAlive(CommentTable table, long id) {
        return table.lock(id)
                .filter(row -> !row.isTombstone() && OpenArticles.includes(table.sql(), row.articleId()))
                .orElseThrow(() -> Params.noSuch("comment", id));
    }

    private static CommentRow lockOwn(CommentTable table, long id, long userId) {
        CommentRow comment = lockAlive(table, id);
        if (comment.writerId() != userId) {
            throw Problem.forbidden("Only its writer may change a comment.");
        }
        return comment;
    }
}
