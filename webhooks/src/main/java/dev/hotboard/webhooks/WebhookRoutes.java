package dev.hotboard.webhooks;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.KafkaCalls;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.projection.ListPosition;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.SiteRules;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** The admin's routes under {@code /api/admin/webhooks}. */
record WebhookRoutes(
        WebhookStore store,
        KafkaCalls kafka,
        UnifiedJedis redis,
        ServedRankings rankings,
        Clock clock,
        Runnable onAdded)
        implements Routes {
    private static final String PATH = "/api/admin/webhooks";
    private static final int MOST_WEBHOOKS = 100;
    private static final int LONGEST_URL = 2_000;
    private static final int HIGHEST_PORT = 65_535;

    private record Created(String id, String secret) {}

    /**
     * @param waiting how many calls have yet to be delivered
     * @param problem null unless the served rules lack its list
     */
    private record Item(
            String id,
            URI url,
            String ranking,
            int top,
            @Nullable String boardId,
            String format,
            Instant createdAt,
            int waiting,
            @Nullable Delivery lastDelivery,
            @Nullable String problem) {}

    private record Page(List<Item> items, @Nullable String nextCursor) {}

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.post(PATH, this::create, Access.ADMIN);
        router.get(PATH, this::list, Access.ADMIN);
        router.delete(PATH + "/{id}", this::delete, Access.ADMIN);
    }

    private void create(Context request) {
        JsonBody body = JsonBody.of(request);
        URI url = receiverAt(body.text("url", LONGEST_URL).strip());
        WatchedTop top =
                new WatchedTop(body.id("ranking"), body.optionalId("boardId").orElse(null), body.positive("top"));
        String label = body.optionalId("format").orElse(MessageFormat.JSON.label());
        MessageFormat format = MessageFormat.labelled(label)
                .orElseThrow(() ->
                        Problem.badRequest("format must be json, slack or discord, not " + Text.quote(label) + "."));
        Instant now = clock.instant();
        List<ListPosition> positions = ListPosition.readAll(redis);
        if (positions.isEmpty()) {
            throw ServedRankings.notFilled();
        }
        ServedList list = listOf(top, now);
        Webhook webhook = new Webhook(
                UUID.randomUUID().toString(),
                url,
                top,
                format,
                Signatures.newSecret(),
                now,
                TopCheckpoint.of(top, list.generation().rules(), positions, top.firstOf(list.entries(now))));
        kafka.make(
                request,
                () -> add(webhook),
                created -> request.status(HttpStatus.CREATED).json(created));
    }

    private Created add(Webhook webhook) {
        store.refresh();
        if (store.webhooks().size() >= MOST_WEBHOOKS) {
            throw Problem.conflict("There are " + MOST_WEBHOOKS + " webhooks, which is the limit. Delete one first.");
        }
        store.add(webhook);
        onAdded.run();
        return new Created(webhook.id(), webhook.secret());
    }

    private ServedList listOf(WatchedTop top, Instant now) {
        Optional<ServedList> list = rankings.withGeneration(generation -> Optional.of(generation.rules())
                .filter(rules -> top.faultUnder(rules).isEmpty())
                .flatMap(rules -> top.listUnder(rules, now))
                .flatMap(wanted -> rankings.lists(generation, List.of(wanted)))
                .map(lists -> lists.get(0)));
        return list.orElseThrow(() -> rankings.generation()
                .flatMap(generation -> top.faultUnder(generation.rules()))
                .map(Problem::badRequest)
                .orElseGet(ServedRankings::notFilled));
    }

    private static URI receiverAt(String text) {
        try {
            URI url = new URI(text);
            if (!List.of("http", "https")
                            .contains(String.valueOf(url.getScheme()).toLowerCase(Locale.ROOT))
                    || url.getHost() == null
                    || url.getPort() > HIGHEST_PORT) {
                throw Problem.badRequest("url must start with http:// or https:// and have a valid host and port.");
            }
            if (url.getRawUserInfo() != null) {
                throw Problem.badRequest(
                        "url must not have a user or password. Have the receiver check the signature.");
            }
            return url;
        } catch (URISyntaxException malformed) {
            throw Problem.badRequest("url is not a valid address: " + malformed.getReason() + ".");
        }
    }

    private void list(Context request) {
        Optional<SiteRules> rules = rankings.generation().map(Generation::rules);
        kafka.make(
                request,
                () -> {
                    store.refresh();
                    return new Page(
                            store.webhooks().stream()
                                    .map(live -> itemOf(live, rules))
                                    .toList(),
                            null);
                },
                request::json);
    }

    private static Item itemOf(WebhookStore.Live live, Optional<SiteRules> rules) {
        Webhook webhook = live.webhook();
        WatchedTop top = webhook.top();
        return new Item(
                webhook.id(),
                webhook.url(),
                top.ranking(),
                top.places(),
                top.boardId(),
                webhook.format().label(),
                webhook.createdAt(),
                live.state().waitingCalls(),
                live.state().lastDelivery(),
                rules.flatMap(top::faultUnder).orElse(null));
    }

    private void delete(Context request) {
        String id = request.pathParam("id");
        kafka.make(
                request,
                () -> {
                    store.refresh();
                    if (store.webhooks().stream()
                            .noneMatch(live -> live.webhook().id().equals(id))) {
                        throw Params.noSuch("webhook", id);
                    }
                    store.delete(id);
                    return HttpStatus.NO_CONTENT;
                },
                request::status);
    }
}
