package dev.hotboard.rules;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Events of every type around a change to summer time, with few users, keys and times, so that much collides. */
public final class RandomHistory {
    public static final ZoneId ZONE = ZoneId.of("Europe/Berlin");
    static final List<String> BOARDS = List.of("a", "b", "c");
    static final List<String> USERS = List.of("1", "2", "3");
    static final List<String> TAGS = List.of("x", "y");

    /** Just after a Sunday of 23 hours, and two days before a month's end. */
    private static final Instant MIDDLE = Instant.parse("2026-03-29T22:00:00Z");

    private static final List<EventType> ABOUT_ARTICLES =
            Stream.of(EventType.values()).filter(type -> !type.isModeration()).toList();

    private final Random random;
    private final boolean withSignals;

    public RandomHistory(Random random, boolean withSignals) {
        this.random = random;
        this.withSignals = withSignals;
    }

    List<Event> events() {
        return events(40, 30);
    }

    /** Every tenth article has up to so many events, which are never a deletion, and the others have up to 30. */
    public List<Event> events(int articles, int mostEvents) {
        List<Event> events = new ArrayList<>();
        for (int number = 0; number < articles; number++) {
            String article = List.of("a", "\uff5e", "😀").get(number % 3) + number;
            events.add(new Event("c", EventType.ARTICLE_CREATED, article, moment(), description(null)));
            for (int left = random.nextInt(number % 10 == 0 ? mostEvents : 30); left > 0; left--) {
                EventType type = type(withSignals && number % 4 < 2);
                if (number % 10 != 0 || type != EventType.ARTICLE_DELETED) {
                    events.add(new Event((left % 3 == 0 ? "e" : "") + left, type, article, moment(), payload(type)));
                }
            }
        }
        return events;
    }

    /** Exclusions and restorations, and now and then an erasure. */
    public List<Event> userSwitches(int count) {
        List<Event> events = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            EventType type = oneOf(List.of(EventType.USER_EXCLUDED, EventType.USER_RESTORED));
            events.add(new Event(
                    "u" + number,
                    random.nextInt(12) == 0 ? EventType.USER_ERASED : type,
                    oneOf(USERS),
                    moment(),
                    Payload.NONE));
        }
        return events;
    }

    /** On a third hour within three days of the middle, or a millisecond before. */
    Instant moment() {
        return MIDDLE.plus(Duration.ofHours(3L * (random.nextInt(48) - 24))).minusMillis(random.nextInt(2));
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    <T> T oneOfOrNone(List<T> choices) {
        return random.nextInt(3) == 0 ? null : oneOf(choices);
    }

    /** @param isStated whether the article's sender also gives its whole state */
    private EventType type(boolean isStated) {
        EventType type = oneOf(ABOUT_ARTICLES);
        if (type.statesArticle()) {
            EventType mostlySet = random.nextBoolean() ? EventType.ARTICLE_SET : type;
            return isStated ? mostlySet : EventType.ARTICLE_LIKED;
        }
        boolean isRare = type == EventType.ARTICLE_DELETED
                || type == EventType.ARTICLE_HIDDEN
                || type == EventType.ARTICLE_CREATED;
        return (isRare && random.nextInt(8) > 0) || (type.namesSignal() && !withSignals)
                ? EventType.ARTICLE_LIKED
                : type;
    }

    private Payload payload(EventType type) {
        if (type.namesSignal()) {
            String key = type == EventType.SIGNAL_SET ? oneOf(List.of("k", "l")) : null;
            return new Payload.Signal(oneOf(List.of("likes", "stars")), key, amount(random.nextInt(8) - 2));
        }
        if (type.isEngagement()) {
            return amount(type == EventType.ARTICLE_VIEWED ? 1 + random.nextInt(9) : 1);
        }
        return type.describesArticle() ? description(type == EventType.ARTICLE_SET ? moment() : null) : Payload.NONE;
    }

    private Payload.Engagement amount(long count) {
        return new Payload.Engagement(oneOfOrNone(USERS), count, random.nextInt(4) == 0 ? moment() : null);
    }

    private Payload description(Instant createdAt) {
        return new Payload.Description(
                "Title " + random.nextInt(100),
                oneOf(BOARDS),
                oneOfOrNone(USERS),
                null,
                null,
                TAGS.subList(random.nextInt(2), 1 + random.nextInt(2)),
                createdAt);
    }
}
