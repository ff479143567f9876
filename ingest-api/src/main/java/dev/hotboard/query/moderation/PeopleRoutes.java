package dev.hotboard.query.moderation;

import dev.hotboard.events.EventType;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.kafka.EventPublisher;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Clock;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Predicate;
import redis.clients.jedis.UnifiedJedis;

/** Excludes and restores any user id, known yet or not. */
public final class PeopleRoutes implements Routes {
    private static final String PATH = "/api/admin/users/{id}/excluded";
    private static final int MOST_AT_ONCE = 10_000;

    private final AdminEvents events;
    private final SwitchClock switches;
    private final Clock clock;

    public PeopleRoutes(EventPublisher publisher, UnifiedJedis redis, Clock clock) {
        this.events = new AdminEvents(publisher);
        this.switches = new SwitchClock(redis);
        this.clock = clock;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.put(PATH, request -> publish(request, EventType.USER_EXCLUDED, "exclude", idIn(request)), Access.ADMIN);
        router.delete(
                PATH, request -> publish(request, EventType.USER_RESTORED, "restore", idIn(request)), Access.ADMIN);
        router.post(
                "/api/admin/excluded-users",
                request -> publish(
                        request, EventType.USER_EXCLUDED, "exclude", JsonBody.ids(request, "userIds", MOST_AT_ONCE)),
                Access.ADMIN);
    }

    /** Erases a user who has no rows of Hotboard's. With the board, its {@code user} role has this route. */
    public Routes erasure() {
        return router -> router.delete(
                "/api/admin/users/{id}",
                request -> {
                    events.send(EventType.USER_ERASED, "erase", idIn(request), clock.instant());
                    request.status(HttpStatus.ACCEPTED);
                },
                Access.ADMIN);
    }

    /** Deletes an article that has no row of Hotboard's. With the board, its {@code article} role has this route. */
    public Routes deletion(Predicate<String> isRanked) {
        return router -> router.delete(
                "/api/admin/articles/{id}",
                request -> {
                    if (!isRanked.test(idIn(request).get(0))) {
                        throw Params.noSuch("article", request.pathParam("id"));
                    }
                    events.send(EventType.ARTICLE_DELETED, "delete-article", idIn(request), clock.instant());
                    request.status(HttpStatus.NO_CONTENT);
                },
                Access.ADMIN);
    }

    private void publish(Context request, EventType type, String action, List<String> users) {
        events.send(type, action, new LinkedHashSet<>(users), switches.forUsers(clock.millis()));
        request.status(HttpStatus.NO_CONTENT);
    }

    private static List<String> idIn(Context request) {
        return List.of(Params.checkedId("id", request.pathParam("id")));
    }
}
