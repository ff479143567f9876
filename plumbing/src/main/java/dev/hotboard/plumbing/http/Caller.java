package dev.hotboard.plumbing.http;

import io.javalin.http.Context;
import java.util.Optional;

/** Who sent a request, as the gateway established it. */
public final class Caller {
    /** The header with which a gateway proves to a role in another process that it has forwarded a request. */
    public static final String GATEWAY_PROOF = "X-Hotboard-Gateway";

    private static final String USER_ID = "hotboard.userId";
    private static final String ADMIN = "hotboard.admin";

    private Caller() {}

    /** For the gateway alone. */
    public static void identify(Context request, long userId) {
        request.attribute(USER_ID, userId);
    }

    /** For the gateway alone. */
    public static void identifyAdmin(Context request) {
        request.attribute(ADMIN, true);
    }

    /** Whether the admin is asking, on a route with {@link Access#OPTIONAL_ADMIN}. */
    public static boolean isAdmin(Context request) {
        return request.attribute(ADMIN) != null;
    }

    /** The user on a route with {@link Access#USER}. */
    public static long userId(Context request) {
        return optionalUserId(request).orElseThrow(() -> Problem.unauthorized("This route needs a user's token."));
    }

    /** The user, if any, on a route with {@link Access#OPTIONAL_USER}. */
    public static Optional<Long> optionalUserId(Context request) {
        return Optional.ofNullable(request.<Long>attribute(USER_ID));
    }

    /** Unchecked, so it may only decide what is no gain to the sender. */
    static boolean isForwarded(Context request) {
        return request.header(GATEWAY_PROOF) != null;
    }

    /** The client's address. A forwarded one is believed only from a trusted proxy. */
    public static String address(Context request) {
        return request.ip();
    }
}
