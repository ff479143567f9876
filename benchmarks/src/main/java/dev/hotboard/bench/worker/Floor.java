package dev.hotboard.bench.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.relay.BinlogTap;
import dev.hotboard.relay.DebeziumSettings;
import io.debezium.embedded.Connect;
import io.debezium.engine.DebeziumEngine;
import io.debezium.engine.RecordChangeEvent;
import io.debezium.engine.format.ChangeEventFormat;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.source.SourceRecord;

/**
 * The least that lies between a commit and Redis: Debezium and a producer, both set as the relay sets them, and a
 * consumer that counts in memory and sends a ZADD. It has no transaction and no dedup, and deletes no row.
 */
public final class Floor {
    /** The sorted set of articles by their likes. */
    public static final String LIKES = "likes";

    /** Held, so that the binlog client's logger keeps its level. */
    private static final Logger CLIENT_LOG = Logger.getLogger("com.github.shyiko");

    private Floor() {}

    /** Debezium begins to stream a moment after this returns. */
    static AutoCloseable start(Settings settings) {
        CLIENT_LOG.setLevel(Level.WARNING);
        Map<String, Double> likes = new ConcurrentHashMap<>();
        PlainConsumers consumer = new PlainConsumers(
                settings,
                1,
                (events, redis) -> events.forEach(event ->
                        redis.zadd(LIKES, likes.merge(event.articleId(), 1.0, Double::sum), event.articleId())));
        EventPublisher publisher = new EventPublisher(Connections.kafka(settings));
        Properties debezium = DebeziumSettings.of(Connections.mysql(settings));
        Runnable detach = BinlogTap.attach(debezium, envelope -> forward(envelope, publisher));
        DebeziumEngine<RecordChangeEvent<SourceRecord>> engine = DebeziumEngine.create(
                        ChangeEventFormat.of(Connect.class))
                .using(debezium)
                .notifying((changes, committer) -> {})
                .build();
        new Thread(engine, "debezium").start();
        return () -> {
            try (consumer;
                    publisher) {
                detach.run();
                engine.close();
            }
        };
    }

    private static void forward(Struct envelope, EventPublisher publisher) {
        if (envelope.schema().field("after") != null) {
            try {
                String payload = envelope.getStruct("after").getString("payload");
                var unused = publisher.send(EventJson.read(payload.getBytes(UTF_8)));
            } catch (InvalidEventException invalid) {
                throw new IllegalStateException(invalid);
            }
        }
    }
}
