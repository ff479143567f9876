package dev.hotboard.events;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.EventDraft.Kind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An event as UTF-8 JSON, the one form it has in the outbox, on the topic and over HTTP. */
public final class EventJson {
    /** The largest event, which stays under Kafka's default limit for a record. */
    public static final int MAX_BYTES = 1_000_000;

    private static final JsonFactory JSON = new JsonFactory();
    private static final Map<String, Field> ENVELOPE = byName(field -> !field.isInPayload());
    private static final Map<String, Field> PAYLOAD = byName(Field::isInPayload);
    private static final Pattern OF_THE_PARSER = Pattern.compile(
            " ?\\([^(]*\\[Source: .*|: enable `.*|, from `[^`]*`| ?\\((consider enabling|not recognized as one since) .*");

    private EventJson() {}

    public static Event read(byte[] json) throws InvalidEventException {
        return read(json, 0, json.length);
    }

    /** Reads bytes that hold one event and nothing else. */
    public static Event read(byte[] json, int offset, int length) throws InvalidEventException {
        return read(json, offset, length, () -> {});
    }

    /** The same, and runs {@code onTrimmed} if the event {@linkplain EventDraft#wasTrimmed was trimmed}. */
    public static Event read(byte[] json, int offset, int length, Runnable onTrimmed) throws InvalidEventException {
        if (length > MAX_BYTES) {
            throw new InvalidEventException("the event has " + length + " bytes; the limit is " + MAX_BYTES);
        }
        try (JsonParser parser = JSON.createParser(json, offset, length)) {
            parser.nextToken();
            Event event = read(parser, onTrimmed);
            if (parser.nextToken() != null) {
                throw new InvalidEventException("there is more JSON after the event");
            }
            return event;
        } catch (IOException malformed) {
            throw new InvalidEventException("not valid JSON: " + describe(malformed));
        }
    }

    /**
     * Reads the value at the parser's current token. All of it is consumed even if it is no valid event, so the caller
     * can go on to the next.
     */
    public static Event read(JsonParser parser) throws IOException, InvalidEventException {
        return read(parser, () -> {});
    }

    /** The same, and runs {@code onTrimmed} if the event {@linkplain EventDraft#wasTrimmed was trimmed}. */
    public static Event read(JsonParser parser, Runnable onTrimmed) throws IOException, InvalidEventException {
        EventDraft draft = draft(parser);
        Event event = draft.toEvent();
        if (draft.wasTrimmed()) {
            onTrimmed.run();
        }
        return event;
    }

    private static EventDraft draft(JsonParser parser) throws IOException, InvalidEventException {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            parser.skipChildren();
            throw new InvalidEventException("an event must be a JSON object");
        }
        EventDraft draft = new EventDraft();
        boolean payloadIsNoObject = false;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            JsonToken value = parser.nextToken();
            if (!name.equals("payload")) {
                take(parser, ENVELOPE.get(name), draft);
            } else if (value == JsonToken.START_OBJECT) {
                for (String inner = parser.nextFieldName(); inner != null; inner = parser.nextFieldName()) {
                    parser.nextToken();
                    take(parser, PAYLOAD.get(inner), draft);
                }
            } else {
                payloadIsNoObject = value != JsonToken.VALUE_NULL && !isEmptyArray(parser);
            }
        }
        if (payloadIsNoObject) {
            throw new InvalidEventException("payload must be an object or null");
        }
        return draft;
    }

    /** A parser's complaint without its quotation of the source and the names of its settings, safe to show. */
    public static String describe(IOException malformed) {
        String message =
                malformed instanceof JsonProcessingException json ? json.getOriginalMessage() : malformed.getMessage();
        return Text.printable(OF_THE_PARSER.matcher(Objects.toString(message)).replaceAll(""));
    }

    public static byte[] write(Event event) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(192);
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            json.writeStartObject();
            writeIfKnown(json, Field.EVENT_ID, event.eventId());
            writeIfKnown(json, Field.TYPE, event.type());
            writeIfKnown(json, Field.ARTICLE_ID, event.articleId());
            writeIfKnown(json, Field.OCCURRED_AT, event.occurredAt());
            json.writeObjectFieldStart("payload");
            writePayload(json, event);
            json.writeEndObject();
            json.writeEndObject();
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return bytes.toByteArray();
    }

    private static void writePayload(JsonGenerator json, Event event) throws IOException {
        if (event.payload() instanceof Payload.Description article) {
            writeIfKnown(json, Field.TITLE, article.title());
            writeIfKnown(json, Field.BOARD_ID, article.boardId());
            writeIfKnown(json, Field.WRITER_ID, article.writerId());
            writeIfKnown(json, Field.URL, article.url());
            writeIfKnown(json, Field.OPENING, article.opening());
            writeIfKnown(json, Field.FORMER_BOARD_ID, article.formerBoardId());
            if (event.type() == EventType.ARTICLE_SET) {
                writeIfKnown(json, Field.CREATED_AT, article.createdAt());
            }
            if (!article.tags().isEmpty()) {
                json.writeFieldName(Field.TAGS.jsonName());
                json.writeArray(
                        article.tags().toArray(String[]::new), 0, article.tags().size());
            }
        } else if (event.payload() instanceof Payload.Engagement engagement) {
            write(json, engagement, event.type() == EventType.ARTICLE_VIEWED);
        } else if (event.payload() instanceof Payload.Signal signal) {
            writeIfKnown(json, Field.SIGNAL, signal.name());
            writeIfKnown(json, Field.KEY, signal.key());
            write(json, signal.amount(), true);
        } else if (event.payload() instanceof Payload.AdminAction admin) {
            writeIfKnown(json, Field.ACTION, admin.action());
        }
    }

    private static void write(JsonGenerator json, Payload.Engagement engagement, boolean hasCount) throws IOException {
        writeIfKnown(json, Field.USER_ID, engagement.userId());
        writeIfKnown(json, Field.COUNTS_AT, engagement.countsAt());
        if (hasCount) {
            json.writeNumberField(Field.COUNT.jsonName(), engagement.count());
        }
    }

    private static void writeIfKnown(JsonGenerator json, Field field, @Nullable Object value) throws IOException {
        if (value != null) {
            json.writeStringField(field.jsonName(), value.toString());
        }
    }

    private static Map<String, Field> byName(Predicate<Field> wanted) {
        return Arrays.stream(Field.values())
                .filter(wanted)
                .collect(Collectors.toUnmodifiableMap(Field::jsonName, field -> field));
    }

    private static void take(JsonParser parser, @Nullable Field field, EventDraft draft) throws IOException {
        JsonToken token = parser.currentToken();
        if (field == Field.TAGS && token == JsonToken.START_ARRAY) {
            for (JsonToken tag = parser.nextToken(); tag != JsonToken.END_ARRAY; tag = parser.nextToken()) {
                draft.addTag(kindOf(tag), parser.getText());
                parser.skipChildren();
            }
        } else if (field != null && token != JsonToken.VALUE_NULL) {
            draft.set(field, kindOf(token), parser.getText());
        }
        parser.skipChildren();
    }

    private static Kind kindOf(JsonToken token) {
        return switch (token) {
            case VALUE_STRING -> Kind.STRING;
            case VALUE_NUMBER_INT -> Kind.INTEGER;
            default -> Kind.OTHER;
        };
    }

    /** PHP and Lua write an empty map as {@code []}. Consumes the current value. */
    private static boolean isEmptyArray(JsonParser parser) throws IOException {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            return false;
        }
        boolean empty = true;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            parser.skipChildren();
            empty = false;
        }
        return empty;
    }
}
