package dev.hotboard.app.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.lists.Scope;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.StoredArticles;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.Minutes;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.Scorer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;

/**
 * Waits for the events that are under way. It sends a marker behind them on each partition: a hide of an article that
 * was never created, and so is in no list. A tally that shows the marker shows all that came before it.
 */
final class CatchUpWait {
    private static final Duration POLL = Duration.ofMillis(50);

    /** What takes the database's changes to Kafka. */
    interface Sender {
        /** Returns once Kafka has the events of all that was committed before this call. */
        void awaitSent(CatchUpWait waiting) throws InterruptedException;
    }

    private final Sender sender;
    private final AuditedInstallation site;
    private final Duration patience;

    CatchUpWait(AuditedInstallation site, Sender sender, Duration patience) {
        this.sender = sender;
        this.site = site;
        this.patience = patience;
    }

    /** The articles' tallies as they are. */
    Snapshot tallies(List<String> articleIds) throws InterruptedException {
        return await("no ranker has filled Redis", () -> read(articleIds));
    }

    /** The articles' tallies, once they hold every event that was committed before this call. */
    Snapshot talliesWhenCaughtUp(List<String> articleIds) throws InterruptedException {
        sender.awaitSent(this);
        awaitMinute();
        List<String> markers = markerForEachPartition(site.kafka());
        // The ranker writes one transaction's tallies in any order, so only a second marker is behind them all.
        sendAndAwait(markers);
        Instant sent = sendAndAwait(markers);
        // In one read with the markers, so that a Redis that was rolled back meanwhile is noticed.
        return awaitMarkers(markers, sent, articleIds);
    }

    /**
     * Has the ranker copy these tallies to Redis again, by an unhide that is too old to hold. A correction worked out
     * from a copy that was evicted or altered would corrupt the ranker's own, sound count.
     */
    void recopy(List<String> articleIds) {
        publish(articleIds, EventType.ARTICLE_UNHIDDEN, Instant.EPOCH);
    }

    private Optional<Snapshot> read(List<String> articleIds) {
        Optional<Generation> served = site.rankings().generation();
        if (served.isPresent() && served.get().version() == Generation.RELEASED) {
            // Those counts stand still on the partitions that have been upgraded.
            throw new StartupException("the first release's lists are still served; upgrade every ranker first");
        }
        return served.map(generation -> new Snapshot(generation, site.articles().read(articleIds)))
                .filter(read -> read.articles().areCountedIn(read.generation()));
    }

    private Snapshot awaitMarkers(List<String> markers, Instant sent, List<String> articleIds)
            throws InterruptedException {
        List<String> ids = Stream.concat(markers.stream(), articleIds.stream()).toList();
        return await("no ranker has caught up", () -> read(ids).filter(read -> shows(read.articles(), markers, sent)));
    }

    private void awaitMinute() throws InterruptedException {
        Instant minute = Minutes.toInstant(Minutes.of(site.clock().instant()));
        await(
                "no ranker has brought the lists in Redis to this minute",
                () -> site.rankings()
                        .generation()
                        .flatMap(generation -> site.rankings().lists(generation, anyRollingList(generation)))
                        .filter(lists -> lists.stream()
                                .noneMatch(list -> requireNonNull(list.asOf()).isBefore(minute))));
    }

    /** All of them have the same {@code asOf}. */
    private static List<ListRequest> anyRollingList(Generation generation) {
        return generation.rules().scorers().stream()
                .map(Scorer::rule)
                .filter(RankingRule::dependsOnMinute)
                .limit(1)
                .map(ranking -> ListRequest.of(ranking, LocalDate.EPOCH, Scope.SITE))
                .toList();
    }

    /** The markers are dated after those of every earlier audit, whatever its clock said. */
    private Instant sendAndAwait(List<String> markers) throws InterruptedException {
        StoredArticles earlier = tallies(markers).articles();
        Instant at = markers.stream()
                .map(marker -> earlier.lastSwitch(marker).plusMillis(1))
                .reduce(Instant.ofEpochMilli(site.clock().millis()), (one, other) -> one.isAfter(other) ? one : other);
        publish(markers, EventType.ARTICLE_HIDDEN, at);
        awaitMarkers(markers, at, List.of());
        return at;
    }

    private void publish(List<String> articleIds, EventType type, Instant at) {
        String eventId = "audit-" + UUID.randomUUID();
        try (EventPublisher publisher = new EventPublisher(site.kafka())) {
            publisher.sendAll(
                    articleIds.stream()
                            .map(id -> new Event(eventId, type, id, at, Payload.NONE))
                            .toList(),
                    patience);
        }
    }

    private static boolean shows(StoredArticles read, List<String> markers, Instant sent) {
        return markers.stream().noneMatch(marker -> read.lastSwitch(marker).isBefore(sent));
    }

    private static List<String> markerForEachPartition(KafkaCluster kafka) {
        String topic = kafka.topics().events();
        int partitions;
        try (Admin admin = kafka.admin()) {
            partitions = requireNonNull(admin.describeTopics(List.of(topic))
                            .topicNameValues()
                            .get(topic))
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join()
                    .partitions()
                    .size();
        }
        Map<Integer, String> markers = new HashMap<>();
        for (int n = 0; markers.size() < partitions; n++) {
            String id = "hotboard-audit-" + n;
            markers.putIfAbsent(KafkaCluster.partitionOf(id.getBytes(UTF_8), partitions), id);
        }
        return List.copyOf(markers.values());
    }

    <T> T await(String otherwise, Supplier<Optional<T>> probe) throws InterruptedException {
        long start = System.nanoTime();
        Optional<T> found = probe.get();
        while (found.isEmpty()) {
            if (System.nanoTime() - start > patience.toNanos()) {
                throw new StartupException(otherwise + " within " + patience.toSeconds() + " s");
            }
            Thread.sleep(POLL.toMillis());
            found = probe.get();
        }
        return found.get();
    }
}
