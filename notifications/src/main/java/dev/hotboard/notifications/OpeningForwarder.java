package dev.hotboard.notifications;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import io.micrometer.core.instrument.Counter;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * Publishes each opening to RabbitMQ at least once. It reads Kafka in a consumer group of its own, so an outage of
 * RabbitMQ leaves the openings waiting on the topic and holds up nothing else.
 */
public final class OpeningForwarder implements AutoCloseable {
    /** Turning RabbitMQ on must not set mail workers off on weeks of old openings. */
    private static final Duration FIRST_REACH = Duration.ofMinutes(10);

    private final OpeningExchange exchange;
    private final Counter published;

    /** Spares the workers most of the copies that the relay's two paths make. */
    private final Cache<Event, Boolean> recent =
            Caffeine.newBuilder().maximumSize(10_000).build();

    private final UnconfirmedOpenings unconfirmed;
    private final PeriodicJob declaring;
    private final PeriodicJob retrying;
    private final EventConsumer feed;

    public OpeningForwarder(URI url, KafkaCluster kafka, Monitor monitor) {
        try {
            exchange = new OpeningExchange(url, kafka.topics().named("openings"));
        } catch (GeneralSecurityException | URISyntaxException | IllegalArgumentException unusable) {
            throw new StartupException(
                    "HOTBOARD_AMQP_URL must be a URL such as amqp://user:password@host:5672/vhost.", unusable);
        }
        published = monitor.meters().counter("hotboard.amqp.published");
        // Workers can bind their queues before the first opening, and health shows an outage before one waits.
        declaring = PeriodicJob.start("amqp-probe", Duration.ofSeconds(5), monitor, () -> exchange.publish(List.of()));
        unconfirmed = new UnconfirmedOpenings(exchange, published, monitor.clock());
        retrying = PeriodicJob.start("amqp-retry", Duration.ofSeconds(1), monitor, unconfirmed::retry);
        feed = new EventConsumer("amqp", FIRST_REACH, kafka, new Forwarding(), monitor);
    }

    private final class Forwarding implements EventConsumer.Reader {
        @Override
        public Set<EventType> types() {
            return Set.of(EventType.ARTICLE_CREATED);
        }

        @Override
        public void read(List<Event> events) throws Exception {
            List<CreationEvent> creations = CreationEvent.among(events);
            forward(creations);
        }

        @Override
        public boolean isSettled() {
            return unconfirmed.isEmpty();
        }
    }

    private void forward(List<CreationEvent> creations) throws Exception {
        List<Event> openings = creations.stream()
                .filter(creation -> creation.article().opening() != null)
                .map(CreationEvent::event)
                .distinct()
                .filter(event -> recent.getIfPresent(event) == null)
                .toList();
        if (!openings.isEmpty()) {
            unconfirmed.requireRoom();
            List<Event> left = exchange.publish(openings);
            unconfirmed.addAll(left);
            openings.forEach(event -> recent.put(event, true));
            published.increment(openings.size() - left.size());
        }
    }

    @Override
    public void close() {
        feed.close();
        retrying.close();
        declaring.close();
        exchange.close();
    }
}
