package dev.hotboard.bench.site;

import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Likes by one user after another on some articles, and a count of those that were answered. */
final class LikeStream implements Crowd.Request<Liker> {
    static final int USERS = 50_000;

    private static final int LIST_SIZE = 10;

    private final long[] articles;
    private final AtomicInteger users = new AtomicInteger();
    private final Map<Long, Long> likes = new ConcurrentHashMap<>();

    LikeStream(long[] articles) {
        this.articles = articles.clone();
    }

    @Override
    public void send(Liker liker, int number) throws Exception {
        long article = articles[ThreadLocalRandom.current().nextInt(articles.length)];
        boolean liked = liker.toggle(article, 1 + users.getAndIncrement() % USERS);
        likes.merge(article, liked ? 1L : -1L, Long::sum);
    }

    /** Whether a list holds the most liked articles, each with all its likes. */
    boolean isListedIn(Map<Long, Long> served) {
        return likes.entrySet().containsAll(served.entrySet())
                && served.values().stream()
                        .sorted(Comparator.reverseOrder())
                        .toList()
                        .equals(likes.values().stream()
                                .filter(count -> count > 0)
                                .sorted(Comparator.reverseOrder())
                                .limit(LIST_SIZE)
                                .toList());
    }
}
