package dev.hotboard.board.user;

import dev.hotboard.board.Board;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.HandlerType;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** Refuses the tokens of erased users, on every route of its process. An erasure elsewhere is known within half a second. */
public final class ErasedUsers implements Routes {
    private static final Duration FRESH = Duration.ofMillis(500);
    /** Longer than an erasure's transaction lasts, and than any two clocks differ. */
    private static final Duration OVERLAP = Duration.ofMinutes(10);

    private final Board board;
    private final Set<Long> erased = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean loading = new AtomicBoolean();
    private volatile Instant loadedAt = Instant.EPOCH.plus(OVERLAP);
    private volatile long freshUntil = System.nanoTime();

    public ErasedUsers(Board board) {
        this.board = board;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.beforeMatched(request -> {
            // A public read must not depend on MySQL.
            boolean needsUser = request.routeRoles().contains(Access.USER)
                    || request.method().equals(HandlerType.POST);
            if (needsUser
                    && Caller.optionalUserId(request).filter(this::includes).isPresent()) {
                throw Problem.unauthorized("This account has been erased.");
            }
        });
    }

    void add(long userId) {
        erased.add(userId);
    }

    /** Under load, one request in half a second asks MySQL. None waits for another. */
    private boolean includes(long userId) {
        if (System.nanoTime() - freshUntil < 0) {
            return erased.contains(userId);
        }
        if (!loading.compareAndSet(false, true)) {
            return !board.read(sql -> sql.select("SELECT 1 FROM hotboard_erased_users WHERE user_id = ?", userId)
                            .mapTo(int.class)
                            .list())
                    .isEmpty();
        }
        try {
            long start = System.nanoTime();
            Instant now = board.now();
            erased.addAll(board.read(sql -> sql.select(
                            "SELECT user_id FROM hotboard_erased_users WHERE erased_at > ?", loadedAt.minus(OVERLAP))
                    .mapTo(Long.class)
                    .list()));
            loadedAt = now;
            freshUntil = start + FRESH.toNanos();
            return erased.contains(userId);
        } finally {
            loading.set(false);
        }
    }
}
