package dev.hotboard.app.chaos;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** Excludes and restores the other site's users, each until it is acknowledged. For one thread. */
final class Moderator {
    private final Visitors visitors;
    private final ApiClient admin;
    private final Set<String> excluded = new HashSet<>();
    private String unacknowledged;
    private int switches;

    Moderator(Visitors visitors, ApiClient admin) {
        this.visitors = visitors;
        this.admin = admin;
    }

    void act(Random random) {
        if (unacknowledged == null) {
            // Two users always count, so that no list ends empty.
            unacknowledged = OtherSite.USERS.get(2 + random.nextInt(OtherSite.USERS.size() - 2));
            if (!excluded.remove(unacknowledged)) {
                excluded.add(unacknowledged);
            }
            switches++;
        }
        flush();
    }

    /** Whether every switch has now been acknowledged. */
    boolean flush() {
        if (unacknowledged != null) {
            String method = excluded.contains(unacknowledged) ? "PUT" : "DELETE";
            visitors.call(admin, method, "/api/admin/users/" + unacknowledged + "/excluded", "")
                    .filter(reply -> reply.status() == 204)
                    .ifPresent(reply -> unacknowledged = null);
        }
        return unacknowledged == null;
    }

    int switches() {
        return switches;
    }

    /** Without the events of those who are excluded now, and without their articles. */
    List<Event> counted(List<Event> history) {
        Set<String> theirs = history.stream()
                .filter(event ->
                        event.payload() instanceof Payload.Description text && excluded.contains(text.writerId()))
                .map(Event::articleId)
                .collect(Collectors.toSet());
        return history.stream()
                .filter(event -> !theirs.contains(event.articleId()))
                .filter(event ->
                        !((event.payload() instanceof Payload.Signal signal ? signal.amount() : event.payload())
                                        instanceof Payload.Engagement given
                                && excluded.contains(given.userId())))
                .toList();
    }
}
