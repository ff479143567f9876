package dev.hotboard.bench.workload;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Seeded events for the parts that measure one special case. Ids rise with time unless they are UUIDs. */
public final class Scenarios {
    private static final Duration SPAN = Duration.ofHours(6);
    private static final List<EventType> MIX = List.of(
            EventType.ARTICLE_VIEWED,
            EventType.ARTICLE_VIEWED,
            EventType.ARTICLE_VIEWED,
            EventType.ARTICLE_VIEWED,
            EventType.ARTICLE_LIKED,
            EventType.ARTICLE_LIKED,
            EventType.ARTICLE_UNLIKED,
            EventType.COMMENT_CREATED);

    private final Random random = new Random(Synthetic.SEED);
    private final List<Event> events = new ArrayList<>();
    private final boolean uuids;

    private Scenarios(boolean uuids) {
        this.uuids = uuids;
    }

    /**
     * Articles on 100 boards, created and liked evenly over the last 24 hours, so that some likes leave such a window each
     * minute. Each is viewed at the end, and so stays inside.
     */
    public static List<Event> lastDay(int articles, Instant now) {
        Scenarios day = new Scenarios(false);
        Duration span = Duration.ofDays(1);
        for (int article = 0; article < articles; article++) {
            Instant at = timeOf(article, articles, span, now);
            day.add(EventType.ARTICLE_CREATED, article, at, description(article, "board-" + article % 100, null));
            for (int like = day.random.nextInt(5); like >= 0; like--) {
                day.add(EventType.ARTICLE_LIKED, article, at, new Payload.Engagement(Synthetic.idOf(like), 1));
            }
        }
        for (int article = 0; article < articles; article++) {
            day.add(EventType.ARTICLE_VIEWED, article, now, new Payload.Engagement(null, 1 + day.random.nextInt(50)));
        }
        return day.events;
    }

    /** One article's events, from a tenth as many users. The last is a view, so no list is right before the end. */
    public static List<Event> oneArticle(int count, boolean uuids, Instant now) {
        Scenarios thread = new Scenarios(uuids);
        thread.add(EventType.ARTICLE_CREATED, 0, now.minus(SPAN), description(0, "board", Synthetic.idOf(0)));
        for (int index = 1; index <= count; index++) {
            EventType type = index == count ? EventType.ARTICLE_VIEWED : MIX.get(thread.random.nextInt(MIX.size()));
            Payload user = new Payload.Engagement(Synthetic.idOf(thread.random.nextInt(count / 10)), 1);
            thread.add(type, 0, timeOf(index, count, SPAN, now), user);
        }
        return thread.events;
    }

    /** Gives the article of {@link #oneArticle} to its last reader. */
    public static Event changeOfWriter(List<Event> events) {
        Event last = events.get(events.size() - 1);
        Payload text = description(0, "board", ((Payload.Engagement) last.payload()).userId());
        return new Event(
                Synthetic.idOf(events.size()), EventType.ARTICLE_UPDATED, last.articleId(), last.occurredAt(), text);
    }

    /** Articles of one board. Each has one event with a number of views that no other has. */
    public static List<Event> oneBoard(int articles, Instant now) {
        Scenarios board = new Scenarios(false);
        List<Integer> views =
                new ArrayList<>(IntStream.rangeClosed(1, articles).boxed().toList());
        Collections.shuffle(views, board.random);
        for (int article = 0; article < articles; article++) {
            Instant at = timeOf(article, articles, SPAN, now);
            board.add(EventType.ARTICLE_CREATED, article, at, description(article, "board", null));
            board.add(EventType.ARTICLE_VIEWED, article, at, new Payload.Engagement(null, views.get(article)));
        }
        return board.events;
    }

    /** Deletes the most viewed articles of {@link #oneBoard}. */
    public static List<Event> deletesOfBest(List<Event> events, int count) {
        Instant end = events.get(events.size() - 1).occurredAt();
        return events.stream()
                .filter(event -> event.payload() instanceof Payload.Engagement views
                        && views.count() > events.size() / 2 - count)
                .map(event -> new Event(
                        Synthetic.idOf(events.size()), EventType.ARTICLE_DELETED, event.articleId(), end, Payload.NONE))
                .toList();
    }

    private static Instant timeOf(int index, int count, Duration span, Instant end) {
        return end.minusMillis(span.toMillis() * (count - index) / count);
    }

    private static Payload description(int article, String board, @Nullable String writer) {
        return new Payload.Description(Synthetic.TITLE + article, board, writer, null, null);
    }

    private void add(EventType type, int article, Instant at, Payload payload) {
        String id = uuids ? new UUID(random.nextLong(), random.nextLong()).toString() : Synthetic.idOf(events.size());
        events.add(new Event(id, type, Synthetic.idOf(article), at, payload));
    }
}
