package dev.hotboard.board.view;

import dev.hotboard.board.Board;
import dev.hotboard.board.OpenArticles;
import dev.hotboard.board.view.ViewCounters.Outcome;
import dev.hotboard.board.view.ViewCounters.Total;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.List;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;

/** The {@code view} role: its routes, and the job that saves every instance's views. */
public final class ViewService implements Routes, AutoCloseable {
    private static final Duration SAVE_PAUSE = Duration.ofMillis(100);
    private static final int SAVE_AT_EVERY = 100;
    private static final int BATCH = 200;

    private final Board board;
    private final ViewCounters counters;
    private final SavedViews saved;
    private final Viewers viewers;
    private final Crawlers crawlers = new Crawlers();
    private final Counter savedViews;
    private final PeriodicJob saver;

    /** The secret salts the hashes of anonymous viewers, and must be the same on every instance. */
    public ViewService(Board board, UnifiedJedis redis, String secret) {
        this(board, redis, secret, SAVE_PAUSE);
    }

    ViewService(Board board, UnifiedJedis redis, String secret, Duration savePause) {
        this.board = board;
        this.counters = new ViewCounters(redis);
        this.saved = new SavedViews(board);
        this.viewers = new Viewers(secret);
        this.savedViews = board.monitor().meters().counter("hotboard.views.saved");
        this.saver = PeriodicJob.start("view-saver", savePause, board.monitor(), this::saveAll);
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.post("/api/articles/{id}/views", this::view, Access.OPTIONAL_USER);
        router.get("/api/articles/{id}/views/count", request -> request.json(count(OpenArticles.idInPath(request))));
    }

    private void view(Context request) {
        long articleId = OpenArticles.idInPath(request);
        if (crawlers.include(request.userAgent())) {
            request.json(count(articleId));
            return;
        }
        Outcome outcome = counters.count(articleId, viewers.of(request), saved.ofOpenArticle(articleId), board.now());
        if (outcome.counted() && outcome.views() % SAVE_AT_EVERY == 0) {
            saver.runSoon();
        }
        request.json(outcome.views());
    }

    private long count(long articleId) {
        long savedCount = saved.ofOpenArticle(articleId);
        try {
            return Math.max(savedCount, counters.views(articleId));
        } catch (JedisException down) {
            return savedCount;
        }
    }

    void saveAll() {
        List<Total> batch;
        do {
            batch = counters.unsaved(BATCH);
            if (!batch.isEmpty()) {
                savedViews.increment((double) saved.save(batch));
                counters.markSaved(batch);
            }
        } while (batch.size() == BATCH);
    }

    /** Unsaved views stay in Redis, for another instance or the next start. */
    @Override
    public void close() {
        saver.close();
    }
}
