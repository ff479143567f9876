package dev.hotboard.bench.workload;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/**
 * Seeded events over twelve hours. Articles draw engagement by Zipf's law with exponent 1, and each is created before
 * its first. Of all events, about 1% repeat an earlier one, 1% are unlikes and 1% delete a comment or an article.
 *
 * <p>With signals, there are as many users as articles, a writer for every 50 articles, and two of 200 tags on each. About 3%
 * of the events are then downvotes and 3% bookmarks, in the place of views.
 */
public final class Synthetic {
    static final Duration SPAN = Duration.ofHours(12);
    static final long SEED = 20_260_301;
    static final String TITLE = "An article with a title of the usual length, number ";
    private static final int TAGS = 200;
    private static final int ARTICLES_PER_WRITER = 50;
    /** Ids have the 18 digits of a TSID. */
    private static final long FIRST_ID = 800_000_000_000_000_000L;

    private final Random random = new Random(SEED);
    private final Shape shape;
    private final Instant start;
    private final List<Event> events;
    /** By popularity, which says nothing about their order. */
    private final List<String> articleIds;

    private final double[] cumulativeWeights;
    private final boolean[] created;

    private Synthetic(Shape shape, Instant start) {
        this.shape = shape;
        this.start = start;
        this.events = new ArrayList<>(shape.events());
        this.articleIds = new ArrayList<>(shape.articles());
        this.cumulativeWeights = new double[shape.articles()];
        this.created = new boolean[shape.articles()];
        double sum = 0;
        for (int article = 0; article < shape.articles(); article++) {
            articleIds.add(tsid(article));
            sum += 1.0 / (article + 1);
            cumulativeWeights[article] = sum;
        }
        Collections.shuffle(articleIds, random);
    }

    /** Events from the last half of a UTC day that was over at that instant. */
    public static List<Event> events(Shape shape, Instant now) {
        long span = SPAN.toSeconds();
        Synthetic workload = new Synthetic(shape, Instant.ofEpochSecond((now.getEpochSecond() / span - 1) * span));
        for (int index = 0; index < shape.events(); index++) {
            workload.events.add(workload.next(index));
        }
        return workload.events;
    }

    private Event next(int index) {
        int stride = shape.events() / shape.articles();
        int inTurn = index / stride;
        if (inTurn < shape.articles() && !created[inTurn]) {
            return creation(index, inTurn);
        }
        int kind = random.nextInt(1_000);
        if (kind < 11) {
            return events.get(random.nextInt(index));
        }
        // The second most popular article goes near the end, so that every contender must fill a gap at the top.
        if (index >= shape.events() * 0.9 && index < shape.events() * 0.9 + 3) {
            return event(index, EventType.ARTICLE_DELETED, 1, Payload.NONE);
        }
        if (kind < 16) {
            return event(index, EventType.ARTICLE_DELETED, 1 + random.nextInt(shape.articles() - 1), Payload.NONE);
        }
        // A tenth of the events are creations, so the hot article needs more than its share of the rest.
        int article = random.nextDouble() < shape.hotShare() * stride / (stride - 1) ? 0 : popularArticle();
        if (!created[article]) {
            return creation(index, article);
        }
        if (shape.signals()) {
            return personal(index, kind, article);
        }
        return event(index, engagement(kind), article, new Payload.Engagement(tsid(random.nextInt(1_000_000)), 1));
    }

    /** One event in twenty is the writer's own, and one bookmark in five is taken back. */
    private Event personal(int index, int kind, int article) {
        String user = random.nextInt(20) == 0 ? writerOf(article) : idOf(random.nextInt(shape.articles()));
        Payload.Engagement one = new Payload.Engagement(user, 1);
        if (kind < 934) {
            return event(index, engagement(kind), article, one);
        }
        if (kind < 967) {
            return event(index, EventType.SIGNAL_ADDED, article, new Payload.Signal("downvotes", null, one));
        }
        Payload.Engagement state = random.nextInt(5) == 0 ? new Payload.Engagement(user, 0) : one;
        return event(index, EventType.SIGNAL_SET, article, new Payload.Signal("bookmarks", user, state));
    }

    private String writerOf(int article) {
        return idOf(article % Math.max(1, shape.articles() / ARTICLES_PER_WRITER));
    }

    private static EventType engagement(int kind) {
        if (kind < 33) {
            return kind < 22 ? EventType.COMMENT_DELETED : EventType.ARTICLE_UNLIKED;
        }
        return kind < 130 ? EventType.COMMENT_CREATED : kind < 420 ? EventType.ARTICLE_LIKED : EventType.ARTICLE_VIEWED;
    }

    private int popularArticle() {
        int found = Arrays.binarySearch(cumulativeWeights, random.nextDouble(cumulativeWeights[shape.articles() - 1]));
        return found < 0 ? -found - 1 : found;
    }

    private Event creation(int index, int article) {
        created[article] = true;
        String title = TITLE + article;
        String board = "board-" + random.nextInt(shape.boards());
        Payload text = shape.signals()
                ? new Payload.Description(
                        title,
                        board,
                        writerOf(article),
                        null,
                        null,
                        List.of("kind-" + random.nextInt(TAGS / 2), "topic-" + random.nextInt(TAGS / 2)))
                : new Payload.Description(title, board);
        return event(index, EventType.ARTICLE_CREATED, article, text);
    }

    private Event event(int index, EventType type, int article, Payload payload) {
        String id = shape.uuids() ? new UUID(random.nextLong(), random.nextLong()).toString() : tsid(index);
        Instant at = start.plusMillis(SPAN.toMillis() * index / shape.events());
        return new Event(id, type, articleIds.get(article), at, payload);
    }

    /** An id like a TSID that is always the same for the number, and rises with it. */
    static String idOf(int number) {
        return Long.toString(FIRST_ID + ((long) number << 22) + ((number * 0x9E3779B1) >>> 10));
    }

    private String tsid(int tick) {
        return Long.toString(FIRST_ID + ((long) tick << 22) + random.nextInt(1 << 22));
    }
}
