package dev.hotboard.bench.worker;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.redis.RedisScript;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import redis.clients.jedis.RedisClient;

/** The usual design at its best: a consumer for each partition, and one script call, so one round trip, per event. */
public final class PerEvent {
    /** With a date, the sorted set of that day's scores. The Flink job fills the same sets. */
    public static final String DAILY = "daily:";

    private static final RedisScript COUNT = RedisScript.load(PerEvent.class, "count-event.lua");

    private PerEvent() {}

    static AutoCloseable start(Settings settings) {
        return new PlainConsumers(
                settings, Integer.MAX_VALUE, (events, redis) -> events.forEach(event -> count(event, redis)));
    }

    private static void count(Event event, RedisClient redis) {
        LocalDate day = LocalDate.ofInstant(event.occurredAt(), ZoneOffset.UTC);
        String article = event.articleId();
        long times = event.payload() instanceof Payload.Engagement engagement ? engagement.count() : 0;
        COUNT.run(
                redis,
                List.of("seen:" + article + ':' + event.eventId(), "counts:" + day + ':' + article, DAILY + day),
                List.of(article, event.type().name(), Long.toString(times)));
    }
}
