package dev.hotboard.app.rules;

import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.Text;
import dev.hotboard.events.Timestamps;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.query.rules.RulesRoutes;
import dev.hotboard.rules.InvalidRulesException;
import dev.hotboard.rules.Trial;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * {@code POST /api/admin/rules/preview}. A long history takes longer than a request may, so the client repeats its request
 * until the answer is a 200. An instance counts one preview at a time.
 */
public final class PreviewRoutes implements Routes, AutoCloseable {
    private static final Duration REQUEST_PATIENCE = Duration.ofSeconds(2);

    /** A preview that nobody has asked about for this long gives way to another, and its result is stale. */
    private static final Duration ABANDONED_AFTER = Duration.ofSeconds(10);

    private record Run(Preview preview, CompletableFuture<Preview.Result> result, Future<?> task) {}

    private final Settings settings;
    private final Clock clock;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> new Thread(work, "rules-preview"));
    private @Nullable Run run;
    private Instant askedAt = Instant.EPOCH;

    public PreviewRoutes(Settings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.post("/api/admin/rules/preview", this::preview, Access.ADMIN);
    }

    private void preview(Context request) {
        Run joined = join(queryOf(request));
        request.future(() -> joined.result
                .handle((result, failure) -> true)
                .completeOnTimeout(false, REQUEST_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .thenAccept(isDone -> {
                    if (isDone) {
                        forget(joined);
                        request.json(joined.result.join());
                    } else {
                        request.status(HttpStatus.ACCEPTED).json(Map.of("progress", joined.preview.progress()));
                    }
                }));
    }

    private PreviewQuery queryOf(Context request) {
        String ranking = Params.id(request, "ranking");
        PreviewQuery query = new PreviewQuery(
                new String(JsonBody.bytes(request, JsonBody.MAX_BYTES), StandardCharsets.ISO_8859_1),
                ranking,
                Params.optionalId(request, "against").orElse(ranking),
                Params.optional(request, "at").map(PreviewRoutes::moment).orElse(null),
                new Trial.Filter(Params.optionalId(request, "boardId").orElse(null), null, null));
        try {
            query.trialUnder(RankingSettings.rules(settings));
        } catch (InvalidRulesException invalid) {
            throw RulesRoutes.refusal(invalid);
        }
        return query;
    }

    private static Instant moment(String text) {
        return Timestamps.parse(text)
                .orElseThrow(() -> Problem.badRequest("at " + Timestamps.EXPECTED + ", not " + Text.quote(text) + "."));
    }

    private synchronized Run join(PreviewQuery query) {
        Instant now = clock.instant();
        Run joined = run;
        if (joined != null && now.isAfter(askedAt.plus(ABANDONED_AFTER))) {
            joined.task.cancel(true);
            joined = null;
        }
        if (joined != null && !joined.preview.query().equals(query)) {
            throw Problem.tooManyRequests("Another preview is being counted. Try again shortly.", Duration.ZERO);
        }
        joined = joined == null ? start(new Preview(query), now) : joined;
        run = joined;
        askedAt = now;
        return joined;
    }

    private Run start(Preview preview, Instant now) {
        CompletableFuture<Preview.Result> result = new CompletableFuture<>();
        Future<?> task = thread.submit(() -> {
            try {
                result.complete(preview.count(settings, now));
            } catch (StartupException unreadable) {
                result.completeExceptionally(Problem.unavailable(String.valueOf(unreadable.getMessage())));
            } catch (Throwable failure) {
                result.completeExceptionally(failure);
            }
        });
        return new Run(preview, result, task);
    }

    private synchronized void forget(Run answered) {
        if (answered.equals(run)) {
            run = null;
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
