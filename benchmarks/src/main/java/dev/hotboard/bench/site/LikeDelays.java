package dev.hotboard.bench.site;

import dev.hotboard.bench.rig.Wait;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeoutException;
import java.util.stream.LongStream;

/**
 * Sends likes at a steady rate to some new articles in turn, and reads their counts every 2 ms. A like's delay runs from
 * the moment it was due until its article's count includes it, so a stall is charged to every like that it holds up.
 */
final class LikeDelays {
    static final Duration BUSY = Duration.ofMillis(5);
    static final Duration QUIET = Duration.ofMillis(100);

    private static final long READ_PAUSE_MS = 2;
    private static final Duration LEAD_IN = Duration.ofSeconds(2);
    private static final double PATIENCE_SECONDS = 60;

    private final long[] articles;
    private final Callable<Liker> likers;
    private final Callable<Map<Long, Long>> counts;

    /** @param counts reads each article's likes from the list */
    LikeDelays(long[] articles, Callable<Liker> likers, Callable<Map<Long, Long>> counts) {
        this.articles = articles.clone();
        this.likers = likers;
        this.counts = counts;
    }

    /** Each is by a user of its own. */
    static int likesIn(Duration window, Duration gap) {
        return (int) (window.plus(LEAD_IN).toNanos() / gap.toNanos());
    }

    /** The delays in milliseconds, shortest first. */
    double[] measure(Duration window, Duration gap) throws Exception {
        try (Crowd<Liker> crowd = new Crowd<>(likers)) {
            long start = System.nanoTime() + gap.toNanos();
            long[] due = LongStream.range(0, likesIn(window, gap))
                    // Spread within the gap, so that they keep in step with no timer on their way.
                    .map(number -> start
                            + number * gap.toNanos()
                            + ThreadLocalRandom.current().nextLong(gap.toNanos()))
                    .toArray();
            FutureTask<double[]> watch = new FutureTask<>(() -> watch(due));
            new Thread(watch, "list-watch").start();
            crowd.sendAt(due, (liker, number) -> liker.toggle(articles[number % articles.length], number + 1));
            return Arrays.stream(watch.get())
                    .skip(LEAD_IN.toNanos() / gap.toNanos())
                    .sorted()
                    .toArray();
        }
    }

    private double[] watch(long[] due) throws Exception {
        double[] delays = new double[due.length];
        int[] seen = new int[articles.length];
        while (Arrays.stream(seen).sum() < due.length) {
            Map<Long, Long> likes = counts.call();
            long now = System.nanoTime();
            for (int article = 0; article < articles.length; article++) {
                while (seen[article] < likes.getOrDefault(articles[article], 0L)) {
                    int number = seen[article]++ * articles.length + article;
                    if (number >= due.length || due[number] > now) {
                        throw new IllegalStateException("The list holds a like that was not sent");
                    }
                    delays[number] = (double) (now - due[number]) / 1e6;
                }
            }
            if (Wait.secondsSince(due[due.length - 1]) > PATIENCE_SECONDS) {
                throw new TimeoutException("Some likes never reached the list");
            }
            Thread.sleep(READ_PAUSE_MS);
        }
        return delays;
    }
}
