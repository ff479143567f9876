package dev.hotboard.events;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An event's fields as a sender wrote them, in any order and from any format. {@link #toEvent} holds the rules for
 * them, and looks only at the fields that the event's type uses.
 */
public final class EventDraft {
    public static final int MAX_TITLE_LENGTH = 1_000;
    public static final int MAX_URL_LENGTH = 2_048;
    public static final long MAX_VIEW_COUNT = 1_000_000_000;

    public static final long MAX_SET_COUNT = 1_000_000_000_000L;
    public static final int MAX_TAGS = 20;

    private static final Map<String, EventType> TYPES =
            Arrays.stream(EventType.values()).collect(Collectors.toMap(EventType::name, Function.identity()));

    /** The fields that mean something. */
    public enum Field {
        EVENT_ID("eventId"),
        TYPE("type"),
        ARTICLE_ID("articleId"),
        OCCURRED_AT("occurredAt"),
        TITLE("payload.title"),
        BOARD_ID("payload.boardId"),
        WRITER_ID("payload.writerId"),
        URL("payload.url"),
        OPENING("payload.hotboardOpening"),
        USER_ID("payload.userId"),
        COUNT("payload.count"),
        COUNTS_AT("payload.countsAt"),
        SIGNAL("payload.signal"),
        KEY("payload.key"),
        TAGS("payload.tags"),
        CREATED_AT("payload.createdAt"),
        FORMER_BOARD_ID("payload.hotboardFormerBoardId"),
        ACTION("payload.hotboardAction");

        private final String path;
        private final String jsonName;

        Field(String path) {
            this.path = path;
            this.jsonName = path.substring(path.indexOf('.') + 1);
        }

        /** Where it stands in an event, such as {@code payload.title}. Messages call it by that. */
        public String path() {
            return path;
        }

        /** Its name within the event or the payload, such as {@code title}. */
        public String jsonName() {
            return jsonName;
        }

        public boolean isInPayload() {
            return !path.equals(jsonName);
        }
    }

    /** What kind of value the sender wrote. */
    public enum Kind {
        STRING,
        INTEGER,
        OTHER
    }

    private final Map<Field, String> values = new EnumMap<>(Field.class);
    private final Map<Field, Kind> kinds = new EnumMap<>(Field.class);
    private final List<String> tags = new ArrayList<>();
    private boolean hasBadTag;
    private boolean trimmed;

    public EventDraft set(Field field, Kind kind, String value) {
        values.put(field, value);
        kinds.put(field, kind);
        return this;
    }

    /** Adds an element of the list of tags. One that is no id, or is past the limit, is left out. */
    public void addTag(Kind kind, String tag) {
        if (!isId(kind, tag) || (tags.size() == MAX_TAGS && !tags.contains(tag))) {
            hasBadTag = true;
        } else if (!tags.contains(tag)) {
            tags.add(tag);
        }
    }

    /** Whether {@link #toEvent} has left out tags or a view's user, which are no reason to refuse an event. */
    public boolean wasTrimmed() {
        return trimmed;
    }

    public Event toEvent() throws InvalidEventException {
        String eventId = required(Field.EVENT_ID, id(Field.EVENT_ID));
        EventType type = type();
        String articleId = required(Field.ARTICLE_ID, id(Field.ARTICLE_ID));
        return new Event(eventId, type, articleId, required(Field.OCCURRED_AT, time(Field.OCCURRED_AT)), payload(type));
    }

    private EventType type() throws InvalidEventException {
        String name = required(Field.TYPE, string(Field.TYPE));
        EventType type = TYPES.get(name);
        if (type == null) {
            throw fault(Field.TYPE, Text.quote(name) + " is not one of " + Arrays.toString(EventType.values()));
        }
        return type;
    }

    private @Nullable Instant time(Field field) throws InvalidEventException {
        String text = values.get(field);
        return text == null || (text.isEmpty() && field == Field.COUNTS_AT)
                ? null
                : Timestamps.parse(text)
                        .orElseThrow(() -> fault(field, Timestamps.EXPECTED + ", not " + Text.quote(text)));
    }

    private Payload payload(EventType type) throws InvalidEventException {
        if (type.describesArticle()) {
            trimmed = hasBadTag || values.containsKey(Field.TAGS);
            return new Payload.Description(
                    required(Field.TITLE, text(Field.TITLE, MAX_TITLE_LENGTH)),
                    required(Field.BOARD_ID, id(Field.BOARD_ID)),
                    id(Field.WRITER_ID),
                    text(Field.URL, MAX_URL_LENGTH),
                    opening(),
                    tags,
                    type == EventType.ARTICLE_SET ? required(Field.CREATED_AT, time(Field.CREATED_AT)) : null,
                    id(Field.FORMER_BOARD_ID));
        }
        if (type == EventType.ARTICLE_VIEWED) {
            return new Payload.Engagement(viewer(), count(1, MAX_VIEW_COUNT), time(Field.COUNTS_AT));
        }
        if (type.isEngagement()) {
            return engagement(1);
        }
        if (type == EventType.SIGNAL_ADDED) {
            return new Payload.Signal(signal(), null, engagement(count(-MAX_VIEW_COUNT, MAX_VIEW_COUNT)));
        }
        if (type == EventType.SIGNAL_SET) {
            required(Field.COUNT, values.get(Field.COUNT));
            return new Payload.Signal(
                    signal(), required(Field.KEY, id(Field.KEY)), engagement(count(-MAX_SET_COUNT, MAX_SET_COUNT)));
        }
        return type == EventType.ADMIN_ACTED
                ? new Payload.AdminAction(required(Field.ACTION, id(Field.ACTION)))
                : Payload.NONE;
    }

    private Payload.Engagement engagement(long count) throws InvalidEventException {
        return new Payload.Engagement(id(Field.USER_ID), count, time(Field.COUNTS_AT));
    }

    private @Nullable String viewer() {
        String user = values.get(Field.USER_ID);
        trimmed = user != null && !isId(kinds.get(Field.USER_ID), user);
        return trimmed ? null : user;
    }

    private static boolean isId(@Nullable Kind kind, String value) {
        return kind != Kind.OTHER && Text.idFault(value).isEmpty();
    }

    private String signal() throws InvalidEventException {
        String name = required(Field.SIGNAL, string(Field.SIGNAL));
        refuse(Field.SIGNAL, SignalNames.fault(name).map(fault -> Text.quote(name) + " " + fault));
        return name;
    }

    private Payload.@Nullable Opening opening() {
        String name = values.get(Field.OPENING);
        return Arrays.stream(Payload.Opening.values())
                .filter(opening -> opening.name().equals(name))
                .findAny()
                .orElse(null);
    }

    private long count(long min, long max) throws InvalidEventException {
        String digits = values.get(Field.COUNT);
        if (digits == null) {
            return 1;
        }
        boolean fitsLong = kinds.get(Field.COUNT) == Kind.INTEGER && digits.length() <= 18;
        long count = fitsLong ? Long.parseLong(digits) : Long.MAX_VALUE;
        if (count < min || count > max) {
            throw fault(Field.COUNT, "must be an integer from " + min + " to " + max + ", not " + Text.quote(digits));
        }
        return count;
    }

    private @Nullable String id(Field field) throws InvalidEventException {
        String value = values.get(field);
        if (value == null) {
            return null;
        }
        if (kinds.get(field) == Kind.OTHER) {
            throw fault(field, "must be a string or an integer, not " + Text.quote(value));
        }
        refuse(field, Text.idFault(value));
        return value;
    }

    private @Nullable String text(Field field, int maxLength) throws InvalidEventException {
        String value = string(field);
        if (value != null) {
            refuse(field, Text.fault(value, maxLength));
        }
        return value;
    }

    private @Nullable String string(Field field) throws InvalidEventException {
        String value = values.get(field);
        if (value != null && kinds.get(field) != Kind.STRING) {
            throw fault(field, "must be a string");
        }
        return value;
    }

    private static <T> T required(Field field, @Nullable T value) throws InvalidEventException {
        if (value == null) {
            throw fault(field, "is required");
        }
        return value;
    }

    private static void refuse(Field field, Optional<String> fault) throws InvalidEventException {
        if (fault.isPresent()) {
            throw fault(field, fault.get());
        }
    }

    private static InvalidEventException fault(Field field, String fault) {
        return new InvalidEventException(field.path + " " + fault);
    }
}
