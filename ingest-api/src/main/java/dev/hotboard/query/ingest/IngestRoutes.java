package dev.hotboard.query.ingest;

import dev.hotboard.events.AgeLimit;
import dev.hotboard.events.Event;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.plumbing.kafka.EventPublisher;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import io.micrometer.core.instrument.Counter;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** {@code POST /api/events}: a batch is checked as a whole, and accepted once Kafka has all of it. */
public final class IngestRoutes implements Routes {
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(4);

    private final EventPublisher publisher;
    private final AgeLimit limit;
    private final Clock clock;
    private final Counter accepted;
    private final Counter refused;
    private final Counter trimmed;

    /** Refuses what is older than the retention. */
    public IngestRoutes(EventPublisher publisher, int retentionDays, Monitor monitor) {
        this(publisher, AgeLimit.retention(retentionDays), monitor);
    }

    public IngestRoutes(EventPublisher publisher, AgeLimit limit, Monitor monitor) {
        this.publisher = publisher;
        this.limit = limit;
        this.clock = monitor.clock();
        this.accepted = monitor.meters().counter("hotboard.ingest.events");
        this.refused = monitor.meters().counter("hotboard.ingest.refused.batches");
        this.trimmed = monitor.meters().counter("hotboard.trimmed.events", "reader", "ingest");
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.post("/api/events", this::ingest, Access.INGEST);
    }

    /** Waits for Kafka in the route, because the body counts against the server's memory until the route ends. */
    private void ingest(Context request) {
        List<Event> events = read(request);
        publisher.sendAll(events, KAFKA_PATIENCE);
        accepted.increment(events.size());
        request.status(HttpStatus.ACCEPTED).json(Map.of("accepted", events.size()));
    }

    private List<Event> read(Context request) {
        try {
            byte[] body = JsonBody.bytes(request, JsonBody.MAX_INGEST_BYTES);
            EventBatch batch = new EventBatch(clock.instant(), limit);
            BatchReader.read(body, batch);
            List<Event> events = batch.events();
            trimmed.increment(batch.trimmed());
            return events;
        } catch (Problem refusal) {
            refused.increment();
            throw refusal;
        }
    }
}
