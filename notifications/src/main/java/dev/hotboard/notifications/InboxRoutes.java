package dev.hotboard.notifications;

import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.sql.Database;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Clock;
import java.util.Map;

/** The routes of the {@code notifier} role. */
public final class InboxRoutes implements Routes {
    private static final String SUBSCRIPTION = "/api/users/me/notifications";

    private final InboxTable inbox;

    public InboxRoutes(Database database, Clock clock) {
        this.inbox = new InboxTable(database, clock);
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get(
                SUBSCRIPTION,
                request -> request.json(Map.of("enabled", inbox.isSubscribed(user(request)))),
                Access.USER);
        router.put(SUBSCRIPTION, this::subscribe, Access.USER);
        router.get("/api/notifications", this::page, Access.USER);
        router.put("/api/notifications/{id}/read", this::markRead, Access.USER);
        router.get(
                "/api/notifications/unread-count",
                request -> request.json(inbox.countUnread(user(request))),
                Access.USER);
        router.put("/api/notifications/read", this::markAllRead, Access.USER);
    }

    private long user(Context request) {
        long userId = Caller.userId(request);
        if (inbox.isErased(userId)) {
            throw Problem.unauthorized("This account has been erased.");
        }
        return userId;
    }

    private void markAllRead(Context request) {
        inbox.markAllRead(user(request));
        request.status(HttpStatus.NO_CONTENT);
    }

    private void subscribe(Context request) {
        inbox.subscribe(user(request), JsonBody.of(request).flag("enabled"));
        request.status(HttpStatus.NO_CONTENT);
    }

    private void page(Context request) {
        long before = Params.optional(request, "cursor")
                .map(cursor -> Params.positiveLong(cursor)
                        .orElseThrow(() -> Problem.badRequest("cursor must be the nextCursor of an earlier page.")))
                .orElse(Long.MAX_VALUE);
        request.json(inbox.page(user(request), before, Params.pageSize(request)));
    }

    private void markRead(Context request) {
        long id = Params.rowId("notification", request.pathParam("id"));
        if (!inbox.markRead(user(request), id)) {
            throw Params.noSuch("notification", id);
        }
        request.status(HttpStatus.NO_CONTENT);
    }
}
