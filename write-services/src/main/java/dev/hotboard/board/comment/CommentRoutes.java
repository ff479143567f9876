package dev.hotboard.board.comment;

import dev.hotboard.board.Board;
import dev.hotboard.board.Idempotency;
import dev.hotboard.board.OpenArticles;
import dev.hotboard.board.VisibleText;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.LargeAnswer;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The routes of the {@code comment} role. */
public final class CommentRoutes implements Routes {
    private static final int MAX_CONTENT_LENGTH = 10_000;

    /** The longest comment as a row, as a string and as JSON. */
    private static final long BYTES_PER_COMMENT = 14L * MAX_CONTENT_LENGTH;

    private final Board board;
    private final CommentReader reader;
    private final CommentWriter writer;

    public CommentRoutes(Board board) {
        this.board = board;
        this.reader = new CommentReader(board);
        this.writer = new CommentWriter(board);
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.post("/api/comments", this::create, Access.USER);
        router.get("/api/comments/cursor", this::page);
        router.get("/api/comments/{id}", request -> request.json(reader.get(id(request))));
        router.put("/api/comments/{id}", this::edit, Access.USER);
        router.delete("/api/comments/{id}", this::delete, Access.USER);
        router.delete("/api/admin/comments/{id}", this::deleteAsAdmin, Access.ADMIN);
        router.get(
                "/api/articles/{id}/comments/count",
                request -> request.json(reader.count(OpenArticles.idInPath(request))));
    }

    private void create(Context request) {
        long userId = Caller.userId(request);
        Idempotency.create(board, request, userId, (body, retry) -> {
            String content = content(body);
            long articleId = Params.rowId("article", body.id("articleId"));
            return writer.create(articleId, parent(body.optionalId("parentId")), userId, content, retry);
        });
    }

    private static String content(JsonBody body) {
        return VisibleText.prose("content", body.text("content", MAX_CONTENT_LENGTH));
    }

    private void deleteAsAdmin(Context request) {
        writer.deleteAsAdmin(id(request));
        request.status(HttpStatus.NO_CONTENT);
    }

    private void page(Context request) {
        int size = Params.pageSize(request);
        long articleId = Params.rowId("article", Params.id(request, "articleId"));
        String cursor = Params.optional(request, "cursor").orElse(null);
        Long parentId = parent(Params.optionalId(request, "parentId"));
        LargeAnswer.send(request, (size + 1) * BYTES_PER_COMMENT, () -> reader.page(articleId, parentId, cursor, size));
    }

    private void edit(Context request) {
        long userId = Caller.userId(request);
        String content = content(JsonBody.of(request));
        request.json(writer.edit(id(request), userId, content));
    }

    private void delete(Context request) {
        writer.delete(id(request), Caller.userId(request));
        request.status(HttpStatus.NO_CONTENT);
    }

    private static long id(Context request) {
        return Params.rowId("comment", request.pathParam("id"));
    }

    private static @Nullable Long parent(Optional<String> parentId) {
        return parentId.map(id -> Params.positiveLong(id).orElseThrow(() -> CommentReader.missingParent(id)))
                .orElse(null);
    }
}
