package dev.hotboard.ranker;

import static dev.hotboard.ranker.Site.START;
import static dev.hotboard.ranker.Site.patiently;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.kafka.DeadLetter;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.projection.TallyReader;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import dev.hotboard.ranking.Weights;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.utils.Utils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RankerIT {
    private Path state;
    private Site site;

    @BeforeEach
    void createSite(@TempDir Path directory) {
        state = directory;
        site = new Site(
                TestServers.shared().kafkaServers(), TestServers.shared().newRedis(), directory);
    }

    @AfterEach
    void closeSite() {
        site.close();
    }

    @Test
    void aBacklogAndLiveEventsWithDuplicatesGiveExactListsAndTallies() {
        site.send(Histories.shuffledWithDuplicates(Histories.random(1, 600, START), 1));
        site.start();
        site.awaitExact();

        site.send(Histories.shuffledWithDuplicates(Histories.random(2, 600, START), 2));
        site.send(List.of(Events.created("new", "big", START), Events.viewed("new", 700, START)));
        site.awaitExact();

        awaitTotals("new", new Counts(0, 0, 700));
        assertThat(site.counted("hotboard.ranker.duplicates")).isPositive();
        patiently()
                .until(() ->
                        site.monitor.meters().get("hotboard.freshness").timer().count() > 0);
        patiently()
                .until(() ->
                        site.monitor.meters().get("hotboard.ranker.lag").gauge().value() == 0);
    }

    @Test
    void aRestartWithOtherWeightsTopSizeAndUnrankedBoardsReranksWithoutAnEvent() {
        site.rules = RankingRules.DEFAULT.withUnrankedBoards(Set.of("게시판"));
        site.send(Histories.random(3, 500, START));
        site.start();
        site.awaitExact();

        for (RankingRules next : List.of(
                RankingRules.DEFAULT.withWeights(new Weights(0, 9, 1)).withTopSize(50),
                RankingRules.DEFAULT.withTopSize(2).withUnrankedBoards(Set.of("big")))) {
            site.stop();
            site.rules = next;
            site.start();
            site.awaitExact();
        }
    }

    @Test
    void aRestartWithAnotherZoneHalfLifeOrRetentionCountsTheHistoryAgain() {
        site.send(Histories.random(4, 200, START));
        site.start();
        site.awaitExact();

        for (RankingRules next : List.of(
                RankingRules.DEFAULT.withZone(ZoneId.of("Asia/Seoul")).withHalfLife(Duration.ofDays(10)),
                RankingRules.DEFAULT.withRetentionDays(30))) {
            site.stop();
            site.clock.advance(Duration.ofDays(9));
            site.rules = next;
            site.start();
            site.awaitExact();
        }
    }

    @Test
    void badRecordsAreDeadLetteredWithTheirReasonsAndStallNothing() throws Exception {
        Event like = Events.liked("a", START);
        String json = new String(EventJson.write(like), UTF_8);
        site.start();
        site.send(List.of(Events.created("a", "big", START), like));
        int partition = KafkaCluster.partitionOf("a".getBytes(UTF_8), Site.PARTITIONS);

        site.produce(partition, "a", "{garbage".getBytes(UTF_8));
        site.produce(partition, "a", json.replace("LIKED", "LOVED").getBytes(UTF_8));
        site.produce(partition, null, EventJson.write(Events.liked("a", START)));
        site.produce(partition, "a", null);
        site.produce(partition, "a", new byte[DeadLetter.MAX_BYTES + 1]);
        site.produce(partition, "a", EventJson.write(Events.liked("a", START.plus(Duration.ofDays(365)))));
        site.send(List.of(like, Events.viewed("a", 5, START)));

        site.awaitExact();
        List<DeadLetter> letters = deadLetters(6);
        assertThat(letters).allMatch(letter -> letter.consumer().equals("ranker"));
        assertThat(letters)
                .extracting(DeadLetter::origin)
                .contains(site.kafka.topics().events() + "-" + partition + "@2");
        assertThat(letters.stream().map(DeadLetter::reason).toList().toString())
                .contains("not valid JSON", "ARTICLE_LOVED", "no key", "no value", "the limit is", "in the future");
        assertThat(site.counted("hotboard.dead.letters")).isGreaterThanOrEqualTo(6);
    }

    @Test
    void eventsFromAnotherPartitionerOrUnderAnotherKeyCountOnceOnTheirArticle() throws Exception {
        site.start();
        for (String article : List.of("1", "2", "3", "4", "5", "6")) {
            Event like = Events.liked(article, START);
            Event view = Events.viewed(article, 10, START);
            site.send(List.of(Events.created(article, "big", START), like));
            CRC32 crc = new CRC32();
            crc.update(article.getBytes(UTF_8));
            site.produce((int) (crc.getValue() % Site.PARTITIONS), article, EventJson.write(like));
            site.produce(0, "not the article", EventJson.write(view));
            site.history.add(view);
        }

        site.awaitExact();
        assertThat(site.counted("hotboard.ranker.rerouted")).isPositive();
        patiently().until(() -> site.counted("hotboard.ranker.duplicates") >= 6);
    }

    @Test
    void aDeletedStateDirectoryIsRestoredWithItsIdsAndItsReserves() throws Exception {
        // Half in order and half shuffled, so that ids are restored from runs and from packs.
        List<Event> first = new ArrayList<>(Histories.random(5, 500, START));
        Collections.shuffle(first.subList(first.size() / 2, first.size()), new Random(5));
        site.send(first);
        site.start();
        site.awaitExact();
        site.stop();

        Utils.delete(state.toFile());
        site.start();
        site.send(first);
        site.send(first.stream()
                .map(Event::articleId)
                .distinct()
                .limit(450)
                .map(article -> Events.of(EventType.ARTICLE_DELETED, article, START))
                .toList());

        site.awaitExact();
        assertThat(site.counted("hotboard.ranker.duplicates")).isPositive();
    }

    @Test
    void rankersThatShareADirectoryHandOverPartitionsInMidStream() {
        Ranker first = site.start();
        List<Event> events = Histories.shuffledWithDuplicates(Histories.random(6, 900, START), 6);
        int third = events.size() / 3;

        site.send(events.subList(0, third));
        site.start();
        site.send(events.subList(third, 2 * third));
        site.stop(first);
        site.send(events.subList(2 * third, events.size()));

        site.awaitExact();
        assertThat(Files.exists(state.resolve("1").resolve("member-id"))).isTrue();
    }

    @Test
    void monthsOldEventsAddToTotalsAndBringBackNoKey() {
        site.send(List.of(Events.created("old", "big", START), Events.liked("old", START)));
        site.start();
        site.awaitExact();

        site.clock.advance(Duration.ofDays(60));
        patiently().until(() -> listKeys().isEmpty());
        site.sendUnrecorded(List.of(Events.viewed("old", 50, START), Events.edited("old", "Again", "big", START)));
        site.history.clear();
        site.send(
                List.of(Events.created("new", "big", site.clock.instant()), Events.liked("new", site.clock.instant())));

        awaitTotals("old", new Counts(1, 0, 50));
        site.awaitExact();
        assertThat(listKeys()).noneMatch(key -> key.contains("2026-03-03") || key.contains("20260303"));
    }

    @Test
    void aFullListOfTheLongestTitlesAndUrlsReachesRedis() {
        site.rules = RankingRules.DEFAULT.withTopSize(100);
        Payload longest = new Payload.Description("🔥".repeat(1_000), "big", null, "🔗".repeat(2_048), null);
        site.send(IntStream.range(0, 400)
                .mapToObj(n -> List.of(
                        Events.event(EventType.ARTICLE_CREATED, "a" + n, START, longest),
                        Events.viewed("a" + n, n + 1, START)))
                .flatMap(List::stream)
                .toList());

        site.start();

        site.awaitExact();
    }

    private List<String> listKeys() {
        return site.redis.keys("*:list:*").stream().toList();
    }

    private void awaitTotals(String article, Counts totals) {
        TallyReader reader = new TallyReader(site.redis, site.rules);
        patiently()
                .untilAsserted(() -> assertThat(reader.read(List.of(article)).of(article))
                        .map(Tally::totals)
                        .contains(totals));
    }

    private List<DeadLetter> deadLetters(int count) {
        List<DeadLetter> letters = new ArrayList<>();
        Map<String, Object> config =
                site.kafka.clientConfig(Map.of("isolation.level", "read_committed", "auto.offset.reset", "earliest"));
        try (Consumer<byte[], byte[]> consumer =
                new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            consumer.assign(IntStream.range(0, Site.PARTITIONS)
                    .mapToObj(
                            partition -> new TopicPartition(site.kafka.topics().deadLetters(), partition))
                    .toList());
            patiently().until(() -> {
                consumer.poll(Duration.ofMillis(100)).forEach(record -> letters.add(DeadLetter.from(record.headers())));
                return letters.size() >= count;
            });
        }
        return letters;
    }
}
