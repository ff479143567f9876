package dev.hotboard.board.article;

import static dev.hotboard.board.OpenArticles.idInPath;

import dev.hotboard.board.Board;
import dev.hotboard.board.Idempotency;
import dev.hotboard.board.VisibleText;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.util.Objects;

/** The routes of the {@code article} role. Reading articles is the {@code query} role's job. */
public final class ArticleRoutes implements Routes {
    private static final String ARTICLES = "/api/articles";
    private static final String ANNOUNCEMENTS = "/api/admin/announcements";

    private final Board board;
    private final ArticleWriter writer;

    public ArticleRoutes(Board board, Openings openings) {
        this.board = board;
        this.writer = new ArticleWriter(board, openings.schedule());
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.post(ARTICLES, request -> create(request, user(request)), Access.USER);
        router.put(ARTICLES + "/{id}", request -> edit(request, user(request)), Access.USER);
        router.delete(ARTICLES + "/{id}", request -> delete(request, user(request)), Access.USER);
        router.post(ANNOUNCEMENTS, request -> create(request, Author.ADMIN), Access.ADMIN);
        router.get(
                ANNOUNCEMENTS + "/{id}",
                request -> request.json(writer.get(idInPath(request), Author.ADMIN)),
                Access.ADMIN);
        router.put(ANNOUNCEMENTS + "/{id}", request -> edit(request, Author.ADMIN), Access.ADMIN);
        router.delete(ANNOUNCEMENTS + "/{id}", request -> delete(request, Author.ADMIN), Access.ADMIN);
    }

    private void create(Context request, Author author) {
        Idempotency.create(
                board, request, Objects.requireNonNullElse(author.userId(), Idempotency.ADMIN), (body, retry) -> {
                    Draft draft = Draft.of(body, board.now());
                    return writer.create(author, VisibleText.name("boardId", body.id("boardId")), draft, retry);
                });
    }

    private void edit(Context request, Author author) {
        Draft draft = Draft.of(JsonBody.of(request), board.now());
        request.json(writer.edit(idInPath(request), author, draft));
    }

    private void delete(Context request, Author author) {
        writer.delete(idInPath(request), author);
        request.status(HttpStatus.NO_CONTENT);
    }

    private static Author user(Context request) {
        return new Author(Caller.userId(request));
    }
}
