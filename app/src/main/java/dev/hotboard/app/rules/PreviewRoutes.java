package dev.hotboard.app.rules;

import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.Text;
import dev.hotboard.events.Timestamps;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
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
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * {@code POST /api/admin/rules/preview}. A long history takes longer than a request may, so the client repeats its request
 * until the answer is a 200. An instance counts one preview at a time.
 */
public final class PreviewRoutes implements Routes, AutoCloseable {
    private static final Duration REQUEST_PATIENCE = Duration.ofSeconds(2);

    private final Settings settings;
    private final PreviewSlot slot;
    private final PeriodicJob expiry;

    public PreviewRoutes(Settings settings, Monitor monitor) {
        this.settings = settings;
        this.slot = new PreviewSlot(
                preview -> count(preview, settings, monitor.clock().instant()), monitor.clock());
        this.expiry = PeriodicJob.start("preview-expiry", Duration.ofSeconds(10), monitor, slot::endIfAbandoned);
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.post("/api/admin/rules/preview", this::preview, Access.ADMIN);
    }

    private void preview(Context request) {
        PreviewSlot.Run joined = slot.join(queryOf(request))
                .orElseThrow(() ->
                        Problem.tooManyRequests("Another preview is being counted. Try again shortly.", Duration.ZERO));
        request.future(() -> joined.result()
                .handle((result, failure) -> true)
                .completeOnTimeout(false, REQUEST_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .thenAccept(isDone -> {
                    if (isDone) {
                        slot.answered(joined);
                        request.json(joined.result().join());
                    } else {
                        request.status(HttpStatus.ACCEPTED)
                                .json(Map.of("progress", joined.preview().progress()));
                    }
                }));
    }

    private PreviewQuery queryOf(Context request) {
        String ranking = Params.id(request, "ranking");
        PreviewQuery query = new PreviewQuery(
                new String(JsonBody.bytes(request, JsonBody.MAX_BYTES), StandardCharsets.ISO_8859_1),
                ranking,
                Params.optionalId(request, "against").orElse(null),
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

    private static Preview.Result count(Preview preview, Settings settings, Instant now) {
        try {
            return preview.count(settings, now);
        } catch (InvalidRulesException unknown) {
            throw Problem.badRequest("against must name a ranking that is served. " + unknown.getMessage());
        } catch (StartupException unreadable) {
            throw Problem.unavailable(String.valueOf(unreadable.getMessage()));
        }
    }

    @Override
    public void close() {
        expiry.close();
        slot.close();
    }
}
