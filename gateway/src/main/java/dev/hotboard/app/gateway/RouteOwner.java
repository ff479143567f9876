package dev.hotboard.app.gateway;

import dev.hotboard.plumbing.http.Access;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which role answers a group of paths.
 *
 * @param toChange the user's token that the gateway asks of a changing request; the role itself checks the others
 */
record RouteOwner(
        Pattern paths,
        String reader,
        String writer,
        @Nullable Access toChange) {
    private static final Pattern EVERY_INSTANCE = Pattern.compile("/(health/.*|metrics|openapi\\.json|docs(/.*)?)");
    private static final String ERASURE = "/api/admin/users/[^/]+/?";
    private static final String DELETION = "/api/admin/articles/[^/]+/?";
    private static final List<RouteOwner> FIRST_MATCH_WINS = List.of(
            of("/api/(users/me/)?notifications(/.*)?", "notifier", Access.USER),
            of("/api/users/.*", "user", null),
            of("/api/comments(/.*)?|/api/articles/[^/]+/comments(/.*)?", "comment", Access.USER),
            of("/api/articles/[^/]+/likes(/.*)?", "like", Access.USER),
            of("/api/articles/[^/]+/views(/.*)?", "view", Access.OPTIONAL_USER),
            of("/api/admin/comments/.*", "comment", null),
            of(ERASURE, "user", null),
            of(DELETION, "article", null),
            of("/api/admin/announcements(/.*)?", "article", null),
            new RouteOwner(Pattern.compile("/api/articles(/[^/]*)?/?"), "query", "article", Access.USER),
            of(".*", "query", null));

    /** Nobody, for the paths that each instance answers for itself. */
    static Optional<RouteOwner> find(String path) {
        return EVERY_INSTANCE.matcher(path).matches()
                ? Optional.empty()
                : FIRST_MATCH_WINS.stream()
                        .filter(owner -> owner.paths.matcher(path).matches())
                        .findFirst();
    }

    /** Whether the paths belong to Hotboard's own board. */
    private boolean isOfBoard() {
        return !writer.equals("query");
    }

    /** Whether the query role answers the paths where there is no board. */
    boolean existsWithoutBoard() {
        return !isOfBoard() || List.of(ERASURE, DELETION).contains(paths.pattern());
    }

    /** The same paths where there is no board. */
    RouteOwner withoutBoard() {
        return new RouteOwner(paths, "query", "query", null);
    }

    private static RouteOwner of(String paths, String role, @Nullable Access toChange) {
        return new RouteOwner(Pattern.compile(paths), role, role, toChange);
    }
}
