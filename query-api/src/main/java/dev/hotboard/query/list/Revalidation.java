package dev.hotboard.query.list;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;

/** Lets a client keep a dated list for as long as it has not changed. A late event can change any, so it must ask. */
public final class Revalidation {
    private static final String WEAK = "W/";

    private Revalidation() {}

    /** Sets the cache headers, and answers 304 and returns false if the client has the list. */
    static boolean needsBody(Context request, RenderedList list) {
        return needsBody(request, list, "");
    }

    /** The same for a body that may differ in details while the list does not. */
    public static boolean needsEquivalentBody(Context request, RenderedList list) {
        return needsBody(request, list, WEAK);
    }

    private static boolean needsBody(Context request, RenderedList list, String strength) {
        request.header(Header.CACHE_CONTROL, "no-cache");
        if (!list.query().ranking().isDated()) {
            return true;
        }
        request.header(Header.ETAG, strength + list.tag());
        String held = request.header(Header.IF_NONE_MATCH);
        if (held != null && (held.equals("*") || held.contains(list.tag()))) {
            request.status(HttpStatus.NOT_MODIFIED);
            return false;
        }
        return true;
    }
}
