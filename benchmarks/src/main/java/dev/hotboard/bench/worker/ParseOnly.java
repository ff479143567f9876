package dev.hotboard.bench.worker;

import dev.hotboard.app.settings.Settings;

/** The ceiling of any drain: a consumer for each core that parses the events and only tells how many. */
public final class ParseOnly {
    public static final String COUNT = "parsed";

    private ParseOnly() {}

    static AutoCloseable start(Settings settings) {
        int cores = Runtime.getRuntime().availableProcessors();
        return new PlainConsumers(settings, cores, (events, redis) -> redis.incrBy(COUNT, events.size()));
    }
}
