package dev.hotboard.app.chaos;

import static dev.hotboard.events.EventType.ARTICLE_CREATED;
import static dev.hotboard.events.EventType.ARTICLE_DELETED;
import static dev.hotboard.events.EventType.ARTICLE_LIKED;
import static dev.hotboard.events.EventType.ARTICLE_UNLIKED;
import static dev.hotboard.events.EventType.ARTICLE_UPDATED;
import static dev.hotboard.events.EventType.ARTICLE_VIEWED;
import static dev.hotboard.events.EventType.COMMENT_CREATED;
import static dev.hotboard.events.EventType.COMMENT_DELETED;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.gateway.UserTokens;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.events.Payload.Description;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.ApiClient.Reply;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Uses the board and notes each write in the ledger. A result is present if the write was acknowledged. No write is
 * retried, and a caller must leave the subject of an unacknowledged one alone: a paused server may yet carry it out.
 */
final class Visitors {
    record Article(String id, long writer, String board) {}

    /** A like or a comment, and the path whose DELETE takes it back. */
    record Undoable(EventType undoing, String articleId, long user, String path) {}

    private final ApiClient api;
    private final UserTokens tokens;
    private final Ledger ledger;
    private final AtomicLong numbers = new AtomicLong();

    Visitors(ApiClient api, Settings settings, Ledger ledger) {
        this.api = api;
        this.tokens = new UserTokens(settings, Clock.systemUTC());
        this.ledger = ledger;
    }

    Optional<Article> post(String board) {
        long writer = numbers.incrementAndGet();
        String title = "Article " + writer;
        Write write = new Write(ARTICLE_CREATED, "", writer, new Description(title, board));
        return send(write, "POST", "/api/articles", Map.of("title", title, "content", "Text", "boardId", board))
                .map(article -> new Article(article.get("id").asText(), writer, board));
    }

    Optional<Article> edit(Article article) {
        String title = "Edit " + numbers.incrementAndGet();
        Write write =
                new Write(ARTICLE_UPDATED, article.id(), article.writer(), new Description(title, article.board()));
        return send(write, "PUT", pathOf(article.id()), Map.of("title", title, "content", "Text"))
                .map(edited -> article);
    }

    void delete(Article article) {
        send(
                new Write(ARTICLE_DELETED, article.id(), article.writer(), Payload.NONE),
                "DELETE",
                pathOf(article.id()),
                "");
    }

    Optional<Undoable> like(String articleId) {
        Write write = byNewUser(ARTICLE_LIKED, articleId);
        String path = pathOf(articleId) + "/likes";
        return send(write, "PUT", path, "").map(like -> new Undoable(ARTICLE_UNLIKED, articleId, write.user(), path));
    }

    Optional<Undoable> comment(String articleId) {
        Write write = byNewUser(COMMENT_CREATED, articleId);
        return send(write, "POST", "/api/comments", Map.of("articleId", articleId, "content", "Text"))
                .map(comment -> "/api/comments/" + comment.get("id").asText())
                .map(path -> new Undoable(COMMENT_DELETED, articleId, write.user(), path));
    }

    void undo(Undoable done) {
        send(
                new Write(done.undoing(), done.articleId(), done.user(), Payload.Engagement.ONE),
                "DELETE",
                done.path(),
                "");
    }

    void view(String articleId) {
        send(byNewUser(ARTICLE_VIEWED, articleId), "POST", pathOf(articleId) + "/views", "");
    }

    Optional<JsonNode> read(String path) {
        return call(api, "GET", path, "").filter(reply -> reply.status() == 200).map(Reply::json);
    }

    /** Empty for a 503 or a broken connection. */
    Optional<Reply> call(ApiClient caller, String method, String path, Object body) {
        try {
            Reply reply = caller.call(method, path, body);
            boolean isOutage =
                    reply.status() == 503 && !reply.header("Retry-After").isEmpty();
            if (reply.status() >= 300 && reply.status() != 404 && !isOutage) {
                ledger.surprises().add(method + " " + path + " was answered " + reply.status() + ": " + reply.text());
            }
            return reply.status() < 500 ? Optional.of(reply) : Optional.empty();
        } catch (UncheckedIOException broken) {
            return Optional.empty();
        }
    }

    private Optional<JsonNode> send(Write write, String method, String path, Object body) {
        Optional<Reply> reply = call(api.bearing(tokens.issue(write.user())), method, path, body);
        Instant answered = Instant.now();
        if (reply.isEmpty()) {
            ledger.unanswered().add(write);
        }
        Optional<JsonNode> result = reply.filter(given -> given.status() < 300).map(Reply::json);
        result.map(json -> write.type() == ARTICLE_CREATED
                        ? write.created(
                                json.get("id").asText(),
                                Instant.parse(json.get("createdAt").asText()))
                        : write)
                .ifPresent(done -> ledger.acknowledged().add(new Ledger.Acknowledged(done, answered)));
        return result;
    }

    private Write byNewUser(EventType type, String articleId) {
        return new Write(type, articleId, numbers.incrementAndGet(), Payload.Engagement.ONE);
    }

    private static String pathOf(String articleId) {
        return "/api/articles/" + articleId;
    }
}
