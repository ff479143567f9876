package dev.hotboard.app.chaos;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** Excludes and restores the other site's users, each until it is acknowledged. For one thread. */
final class Moderator {
    /** Longer than a process is frozen, after which it still carries out the requests that it was sent. */
    private static final Duration IN_DOUBT = Duration.ofSeconds(30);

    private final Map<String, Instant> unansweredAt = new HashMap<>();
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
        if (unacknowledged != null && send(unacknowledged)) {
            unacknowledged = null;
        }
        return unacknowledged == null;
    }

    /**
     * A switch that got no answer may have been carried out after later ones. So once no process is frozen, this repeats
     * the last switch of each user who has just had such a one, and tells whether all were acknowledged.
     */
    boolean settleDoubts() {
        Instant since = Instant.now().minus(IN_DOUBT);
        for (String user : List.copyOf(unansweredAt.keySet())) {
            if (unansweredAt.get(user).isBefore(since) || send(user)) {
                unansweredAt.remove(user);
            }
        }
        return unansweredAt.isEmpty();
    }

    private boolean send(String user) {
        String method = excluded.contains(user) ? "PUT" : "DELETE";
        boolean isAcknowledged = visitors.call(admin, method, "/api/admin/users/" + user + "/excluded", "")
                .filter(reply -> reply.status() == 204)
                .isPresent();
        if (!isAcknowledged) {
            unansweredAt.put(user, Instant.now());
        }
        return isAcknowledged;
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
