package dev.hotboard.plumbing.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.Text;
import dev.hotboard.events.Timestamps;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A request's JSON object. Each getter refuses a wrong value with a 400 that names the field. */
public final class JsonBody {
    public static final int MAX_BYTES = 1 << 20;

    /** The limit on a route with {@link Access#INGEST}. */
    public static final int MAX_INGEST_BYTES = 10 << 20;

    /** A megabyte of empty objects would take some thirty as a tree. */
    private static final ObjectReader READER = readerOf(10_000);

    private final JsonNode object;

    private JsonBody(JsonNode object) {
        this.object = object;
    }

    private static ObjectReader readerOf(int tokens) {
        return Json.MAPPER
                .reader()
                .with(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(64)
                                .maxTokenCount(tokens)
                                .build())
                        .build());
    }

    public static JsonBody of(Context request) {
        return of(request, READER);
    }

    /** The one field of a body that is a long list of ids. */
    public static List<String> ids(Context request, String field, int most) {
        JsonNode list = of(request, readerOf(3 * most)).find(field).orElseThrow(() -> missing(field));
        if (!list.isArray() || list.size() > most) {
            throw Problem.badRequest(field + " must be a list of at most " + most + " ids.");
        }
        return IntStream.range(0, list.size())
                .mapToObj(index -> idOf(field + "[" + index + "]", list.get(index)))
                .toList();
    }

    /** The same for every way of writing the same object. */
    public String canonical() {
        try {
            return Json.MAPPER
                    .writer()
                    .with(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
                    .writeValueAsString(object);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }

    private static JsonBody of(Context request, ObjectReader reader) {
        try {
            JsonNode object = reader.readTree(bytes(request, MAX_BYTES));
            if (!object.isObject()) {
                throw Problem.badRequest("The body must be a JSON object.");
            }
            return new JsonBody(object);
        } catch (IOException malformed) {
            throw Problem.badRequest("The body is not valid JSON: " + EventJson.describe(malformed));
        }
    }

    /** The raw body, or a 413 as soon as it is known to pass the limit, which is a whole number of megabytes. */
    public static byte[] bytes(Context request, int maxBytes) {
        long received = BufferedBody.of(request).map(BufferedBody::received).orElse(0L);
        try {
            if (Math.max(received, request.req().getContentLengthLong()) <= maxBytes) {
                byte[] body = request.bodyInputStream().readNBytes(maxBytes + 1);
                if (body.length <= maxBytes) {
                    return body;
                }
            }
        } catch (IOException ended) {
            throw cutOff();
        }
        throw new Problem(413, "The body is larger than " + (maxBytes >> 20) + " MB.");
    }

    /** A required string that is not blank, of at most {@code maxLength} code points. */
    public String text(String field, int maxLength) {
        JsonNode value = find(field).orElseThrow(() -> missing(field));
        if (!value.isTextual()) {
            throw Problem.badRequest(field + " must be a string.");
        }
        if (value.textValue().isBlank()) {
            throw Problem.badRequest(field + " must not be blank.");
        }
        refuse(field, Text.fault(value.textValue(), maxLength));
        return value.textValue();
    }

    public String id(String field) {
        return optionalId(field).orElseThrow(() -> missing(field));
    }

    public Optional<String> optionalId(String field) {
        return find(field).map(value -> idOf(field, value));
    }

    private static String idOf(String field, JsonNode value) {
        if (!value.isTextual() && !value.isIntegralNumber()) {
            throw Problem.badRequest(field + " must be a string or an integer.");
        }
        return Params.checkedId(field, value.asText());
    }

    public int positive(String field) {
        JsonNode value = find(field).orElseThrow(() -> missing(field));
        if (!value.isInt() || value.intValue() < 1) {
            throw Problem.badRequest(field + " must be a positive integer.");
        }
        return value.intValue();
    }

    public boolean flag(String field) {
        JsonNode value = find(field).orElseThrow(() -> missing(field));
        if (!value.isBoolean()) {
            throw Problem.badRequest(field + " must be true or false.");
        }
        return value.booleanValue();
    }

    public Optional<Instant> optionalTime(String field) {
        return find(field)
                .map(value -> Timestamps.parse(value.asText())
                        .orElseThrow(() -> Problem.badRequest(field + " " + Timestamps.EXPECTED + ".")));
    }

    static Problem cutOff() {
        return Problem.badRequest("The body ended before it was complete.");
    }

    static void refuse(String field, Optional<String> fault) {
        if (fault.isPresent()) {
            throw Problem.badRequest(field + " " + fault.get() + ".");
        }
    }

    private Optional<JsonNode> find(String field) {
        return Optional.ofNullable(object.get(field)).filter(value -> !value.isNull());
    }

    private static Problem missing(String field) {
        return Problem.badRequest(field + " is required.");
    }
}
