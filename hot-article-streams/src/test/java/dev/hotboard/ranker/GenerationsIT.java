package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.events.Event;
import dev.hotboard.lists.Scope;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.ruleslog.RulesLog;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.resps.Tuple;

/** Changes of the rules on real Kafka and Redis, with several partitions. */
class GenerationsIT {
    private Site site;
    private RulesLog log;
    private ServedRankings served;

    @BeforeEach
    void createSite(@TempDir Path directory) {
        site = new Site(
                TestServers.shared().kafkaServers(), TestServers.shared().newRedis(), directory);
        log = new RulesLog(site.kafka, Duration.ofMinutes(1));
        served = new ServedRankings(site.redis, site.rules);
    }

    @AfterEach
    void closeSite() {
        log.close();
        site.close();
    }

    @Test
    void everyAnswerIsOfOneVersionWhileTheRulesChangeAndTheLastChangeHolds() throws Exception {
        site.send(articles(300));
        apply("rankings: {top: {score: 1 * views, size: 200}}");
        site.start();
        Site.patiently()
                .until(() -> top().stream()
                        .anyMatch(line -> line.rank() == 200 && line.id().equals("a101")));
        AtomicBoolean changing = new AtomicBoolean(true);
        CompletableFuture<Set<Long>> weightsSeen = CompletableFuture.supplyAsync(() -> {
            Set<Long> seen = new TreeSet<>();
            while (changing.get()) {
                List<ListedArticle> top = top();
                long weight = top.get(0).score().longValue() / 300;
                assertThat(top).hasSize(200).allMatch(line -> line.score().longValue() == weight * (301 - line.rank()));
                assertThat(seen).allMatch(earlier -> earlier <= weight);
                seen.add(weight);
                LockSupport.parkNanos(2_000_000);
            }
            return seen;
        });

        awaitServed(apply("rankings: {top: {score: 2 * views, size: 200}}"));
        apply("rankings: {top: {score: 3 * views, size: 200}}");
        long last = apply("rankings: {top: {score: 4 * views, size: 200}}");
        awaitServed(last);
        changing.set(false);

        assertThat(weightsSeen.get()).contains(1L);
        assertThat(top().get(0).score()).isEqualTo(1_200L);
        Site.patiently()
                .untilAsserted(() -> assertThat(site.redis.keys("hotboard:r[uo]*"))
                        .allMatch(key -> key.matches("hotboard:\\w+:" + last + "(:.*)?")));
        assertThat(site.redis.keys("hotboard:list:*"))
                .isNotEmpty()
                .allMatch(key -> key.startsWith("hotboard:list:" + last + ":"));
    }

    @Test
    void thePublicSortedSetFollowsADailyThatIsDefinedAnewAlsoAfterAWipe() {
        site.send(articles(60));
        site.start();
        site.awaitExact();

        awaitServed(
                apply("rankings: {daily: {score: views / 8, events: day, size: 5, variety: {per: board, max: 2}}}"));
        awaitPublicSet(Map.of("a60", 7.5, "a59", 7.375, "a58", 7.25, "a57", 7.125));
        site.redis.flushDB();
        awaitPublicSet(Map.of("a60", 7.5, "a59", 7.375, "a58", 7.25, "a57", 7.125));

        awaitServed(apply("rankings: {daily: {score: views}}"));
        awaitPublicSet(Map.of());
    }

    @Test
    void partitionsThatWereAddedToTheEventsTopicAreRefused() throws Exception {
        site.stop(site.start());
        try (Admin admin = site.kafka.admin()) {
            String topic = site.kafka.topics().events();
            admin.createPartitions(Map.of(topic, NewPartitions.increaseTo(6)))
                    .all()
                    .get();
            Site.patiently()
                    .until(() -> admin.describeTopics(List.of(topic))
                                    .allTopicNames()
                                    .get()
                                    .get(topic)
                                    .partitions()
                                    .size()
                            == 6);
        }

        assertThatThrownBy(site::start)
                .isInstanceOf(StartupException.class)
                .hasMessageContainingAll("6 partitions", "HOTBOARD_TOPIC_PREFIX");
    }

    /** The article aN has N views, and is on one of two boards. */
    private static List<Event> articles(int count) {
        return IntStream.rangeClosed(1, count)
                .boxed()
                .flatMap(n -> Stream.of(
                        Events.created("a" + n, "b" + n % 2, Site.START), Events.viewed("a" + n, n, Site.START)))
                .toList();
    }

    private long apply(String rules) {
        return log.apply(rules.getBytes(UTF_8)).version();
    }

    private void awaitServed(long version) {
        Site.patiently()
                .until(() -> served.generation().map(Generation::version).equals(Optional.of(version)));
    }

    private void awaitPublicSet(Map<String, Double> expected) {
        Site.patiently()
                .untilAsserted(() -> assertThat(site.redis.zrangeWithScores("hot-article:list:20260303", 0, -1).stream()
                                .collect(Collectors.toMap(Tuple::getElement, Tuple::getScore)))
                        .isEqualTo(expected));
    }

    private List<ListedArticle> top() {
        ServedList list = served.withGeneration(generation ->
                        served.lists(generation, List.of(new ListRequest("top", null, List.of(Scope.SITE)))))
                .orElseThrow()
                .get(0);
        return served.describe(list, list.entries(Site.START), 1, Site.START);
    }
}
