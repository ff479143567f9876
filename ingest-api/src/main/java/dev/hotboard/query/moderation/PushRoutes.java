package dev.hotboard.query.moderation;

import dev.hotboard.history.Inquiry;
import dev.hotboard.history.Pushes;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.DirectoryReader;
import dev.hotboard.projection.StoredArticles;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.RankingRules;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** Who pushed an article, and what a user pushed. The ranker is asked each time, since only it has the history. */
public final class PushRoutes implements Routes {
    private static final Duration PATIENCE = Duration.ofSeconds(4);
    private static final Duration POLL = Duration.ofMillis(20);

    /** The title is null for an article that is not known, or deleted. */
    private record Item(
            String userId,
            String articleId,
            @Nullable String title,
            Map<String, Long> signals,
            long points,
            double share,
            boolean excluded) {}

    private record Answer(List<Item> items, boolean complete) {}

    private final EventPublisher publisher;
    private final DirectoryReader answers;
    private final ArticleReader articles;

    public PushRoutes(EventPublisher publisher, UnifiedJedis redis, RankingRules rules) {
        this.publisher = publisher;
        this.answers = new DirectoryReader(redis);
        this.articles = new ArticleReader(redis, rules);
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/api/admin/articles/{id}/pushers", request -> ask(request, false), Access.ADMIN);
        router.get("/api/admin/users/{id}/pushes", request -> ask(request, true), Access.ADMIN);
    }

    private void ask(Context request, boolean aboutUser) throws InterruptedException {
        int size = Params.pageSize(request);
        Inquiry inquiry =
                new Inquiry(UUID.randomUUID().toString(), aboutUser, Params.checkedId("id", request.pathParam("id")));
        Pushes pushes = answerTo(inquiry);
        List<Pushes.Push> largest = pushes.largest().stream().limit(size).toList();
        StoredArticles stored = articles.read(
                largest.stream().map(Pushes.Push::articleId).distinct().toList());
        request.json(
                new Answer(largest.stream().map(push -> itemOf(push, stored)).toList(), pushes.isComplete()));
    }

    private Pushes answerTo(Inquiry inquiry) throws InterruptedException {
        long start = System.nanoTime();
        var unused = publisher.sendHeader(inquiry.subject(), Inquiry.HEADER, inquiry.toBytes());
        while (System.nanoTime() - start < PATIENCE.toNanos()) {
            Thread.sleep(POLL.toMillis());
            Optional<Pushes> answer = answers.answerTo(inquiry);
            if (answer.isPresent()) {
                return answer.get();
            }
        }
        throw Problem.unavailable("The ranker has not answered; it may be down or behind. Try again shortly.");
    }

    private static Item itemOf(Pushes.Push push, StoredArticles stored) {
        double share =
                push.allPoints() == 0 ? 0 : Math.round(1e4 * (double) push.points() / (double) push.allPoints()) / 1e4;
        Description text = stored.factsOf(push.articleId()).core().description();
        return new Item(
                push.userId(),
                push.articleId(),
                text == null ? null : text.title(),
                push.signals(),
                push.points(),
                share,
                push.excluded());
    }
}
