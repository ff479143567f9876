package dev.hotboard.query.list;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.function.Supplier;

/** Lets a client keep a file or a list until it changes. A late event can change any list, so it must ask. */
public final class Revalidation {
    private static final String WEAK = "W/";

    private Revalidation() {}

    /** Sets the cache headers, and answers 304 and returns false if the client has the list. */
    static boolean needsBody(Context request, RenderedList list) {
        return needsBody(request, list, list::bodyTag);
    }

    /** The same for a body that may differ in details while the list does not. */
    public static boolean needsEquivalentBody(Context request, RenderedList list) {
        // A feed shows the ranking's title, which the list's tag does not cover.
        return needsBody(
                request,
                list,
                () -> WEAK + RenderedList.tagOf((list.tag() + list.rule().title()).getBytes(UTF_8)));
    }

    private static boolean needsBody(Context request, RenderedList list, Supplier<String> tag) {
        request.header(Header.CACHE_CONTROL, ListCaching.cacheControlOf(request));
        return needsBody(request, list.fades() ? tagOfMinute(list) : tag.get());
    }

    /** Scores that fade are never the same twice, so within a minute they count as the same. */
    private static String tagOfMinute(RenderedList list) {
        String state = list.tag() + list.rule().title() + list.renderedAt().truncatedTo(ChronoUnit.MINUTES);
        return WEAK + RenderedList.tagOf(state.getBytes(UTF_8));
    }

    /** Sets the ETag, and answers 304 and returns false if the client has it. Proxies weaken tags, so weak ones match. */
    public static boolean needsBody(Context request, String tag) {
        request.header(Header.ETAG, tag);
        String quoted = tag.startsWith(WEAK) ? tag.substring(WEAK.length()) : tag;
        if (request.header(Header.IF_NONE_MATCH) != null
                && Collections.list(request.req().getHeaders(Header.IF_NONE_MATCH)).stream()
                        .anyMatch(held -> held.equals("*") || held.contains(quoted))) {
            request.status(HttpStatus.NOT_MODIFIED);
            return false;
        }
        return true;
    }
}
