package dev.hotboard.plumbing.http;

import io.javalin.security.RouteRole;

/** Who may call a route. The gateway enforces it before the route's handler runs. */
public enum Access implements RouteRole {
    /** A signed-in user. */
    USER,
    /** Anybody, but a user's token is checked if there is one. */
    OPTIONAL_USER,
    /** The holder of the ingest token. */
    INGEST,
    /** The holder of the admin token. */
    ADMIN,
    /** Anybody, but the holder of the admin token may be shown more. Any other token is ignored. */
    OPTIONAL_ADMIN,
    /** Anybody, unless a read token is set: then its holder, and the admin. */
    READER
}
