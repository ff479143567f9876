package dev.hotboard.board.article;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.board.Board;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.outbox.Outbox;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.http.LargeAnswer;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.schema.Article;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The admin's routes of the {@code article} role, beside those for one announcement. */
public final class ModerationRoutes implements Routes {
    /** The longest article as a row, as a string and as JSON. */
    private static final long BYTES_PER_ARTICLE = 1_500_000;

    private final Board board;
    private final Predicate<String> isRanked;

    /** The predicate tells whether the ranker has an article of that id, which may be another site's. */
    public ModerationRoutes(Board board, Predicate<String> isRanked) {
        this.board = board;
        this.isRanked = isRanked;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.delete("/api/admin/articles/{id}", this::delete, Access.ADMIN);
        router.get("/api/admin/announcements", this::listWaiting, Access.ADMIN);
    }

    private void delete(Context request) {
        String id = Params.checkedId("id", request.pathParam("id"));
        Optional<ArticleRow> deleted = Params.positiveLong(id)
                .flatMap(own -> board.write(change -> new ArticleTable(change.sql())
                        .lock(own)
                        .map(row -> {
                            change.logAdmin(ArticleWriter.DELETED_BY_ADMIN, id);
                            return ArticleWriter.delete(change, row);
                        })));
        if (deleted.isEmpty()) {
            if (!isRanked.test(id)) {
                throw Params.noSuch("article", id);
            }
            board.write(change -> {
                Outbox.append(
                        change.sql(),
                        new Event("admin-" + change.id(), EventType.ARTICLE_DELETED, id, change.now(), Payload.NONE));
                change.logAdmin(ArticleWriter.DELETED_BY_ADMIN, id);
                return id;
            });
        }
        request.status(HttpStatus.NO_CONTENT);
    }

    private void listWaiting(Context request) {
        int size = Params.pageSize(request);
        Due after = Params.optional(request, "cursor")
                .map(ModerationRoutes::positionOf)
                .orElse(Due.BEFORE_ALL);
        List<Due> due = board.read(sql -> new ArticleTable(sql).waitingAnnouncements(after, size + 1));
        Due last = due.size() > size ? due.get(size - 1) : null;
        String next = last == null ? "null" : "\"" + last.at().toEpochMilli() + "-" + last.articleId() + "\"";
        Iterator<Due> left = due.stream().limit(size).iterator();
        AtomicReference<String> lead = new AtomicReference<>("{\"articles\":[");
        LargeAnswer.sendInParts(request, BYTES_PER_ARTICLE, out -> {
            if (!left.hasNext()) {
                out.write(((",".equals(lead.get()) ? "" : lead.get()) + "],\"nextCursor\":" + next + "}")
                        .getBytes(UTF_8));
                return false;
            }
            long id = left.next().articleId();
            Optional<Article> article = board.read(sql -> new ArticleTable(sql).find(id));
            if (article.isPresent()) {
                out.write(lead.getAndSet(",").getBytes(UTF_8));
                out.write(Json.bytes(article.get()));
            }
            return true;
        });
    }

    private static Due positionOf(String cursor) {
        Matcher parts = Pattern.compile("(\\d{1,14})-(\\d{1,19})").matcher(cursor);
        return Optional.of(parts)
                .filter(Matcher::matches)
                .flatMap(found -> Params.positiveLong(found.group(2)))
                .map(id -> new Due(id, Instant.ofEpochMilli(Long.parseLong(parts.group(1)))))
                .orElseThrow(() -> Problem.badRequest("cursor must be the nextCursor of an earlier page."));
    }
}
