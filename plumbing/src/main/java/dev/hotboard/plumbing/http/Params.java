package dev.hotboard.plumbing.http;

import dev.hotboard.events.Text;
import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.UrlEncoded;

/** A request's query and path parameters. An empty one counts as absent; a wrong one is a 400 that names it. */
public final class Params {
    public static final int MAX_PAGE_SIZE = 100;
    private static final int DEFAULT_PAGE_SIZE = 20;
    private static final Pattern POSITIVE = Pattern.compile("[1-9][0-9]{0,18}");
    private static final String DECODED = Params.class.getName();

    private Params() {}

    public static Optional<String> optional(Context request, String name) {
        List<String> values = all(request, name);
        return values.isEmpty() || values.get(0).isEmpty() ? Optional.empty() : Optional.of(values.get(0));
    }

    /** Every value of a parameter that may be repeated, the empty ones too. */
    public static List<String> all(Context request, String name) {
        String query = request.queryString();
        return query == null
                ? List.of()
                : Objects.requireNonNull(request.attributeOrCompute(DECODED, first -> decode(query)))
                        .getValuesOrEmpty(name);
    }

    /** Javalin would drop a parameter that it cannot decode, and the answer would be to another question. */
    private static Fields decode(String query) {
        Fields parameters = new Fields(true);
        try {
            UrlEncoded.decodeUtf8To(query, parameters);
        } catch (IllegalArgumentException malformed) {
            throw Problem.badRequest("The query must be percent-encoded UTF-8, with a % itself written as %25.");
        }
        return parameters;
    }

    public static Optional<String> optionalId(Context request, String name) {
        return optional(request, name).map(value -> checkedId(name, value));
    }

    public static String id(Context request, String name) {
        return optionalId(request, name).orElseThrow(() -> Problem.badRequest(name + " is required."));
    }

    /** An integer from 1 to {@code max}. */
    public static int positive(Context request, String name, int fallback, int max) {
        return optional(request, name)
                .map(value -> positiveLong(value)
                        .filter(number -> number <= max)
                        .orElseThrow(() -> Problem.badRequest(
                                name + " must be an integer from 1 to " + max + ", not " + Text.quote(value) + "."))
                        .intValue())
                .orElse(fallback);
    }

    public static int pageSize(Context request) {
        return positive(request, "size", DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE);
    }

    /** The id of one of the board's own rows. Text that is no such number names no row, so it is a 404. */
    public static long rowId(String noun, String id) {
        return positiveLong(id).orElseThrow(() -> noSuch(noun, id));
    }

    public static Problem noSuch(String noun, Object id) {
        return Problem.notFound("There is no " + noun + " " + Text.quote(id.toString()) + ".");
    }

    /** The number, if the text is the plain digits of a positive 64-bit integer. */
    public static Optional<Long> positiveLong(String text) {
        return POSITIVE.matcher(text).matches()
                ? Optional.of(Long.parseUnsignedLong(text)).filter(number -> number > 0)
                : Optional.empty();
    }

    public static String checkedId(String name, String value) {
        JsonBody.refuse(name, Text.idFault(value));
        return value;
    }
}
