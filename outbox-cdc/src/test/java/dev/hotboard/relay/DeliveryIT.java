package dev.hotboard.relay;

import static dev.hotboard.relay.Rig.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.outbox.Outbox;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeliveryIT {
    private final Rig rig = new Rig().migrated();

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void theTailPublishesWhatIsCommittedAndNothingThatIsRolledBack() throws Exception {
        RunningRelay relay = rig.start(Rig.TAIL_ONLY);
        relay.awaitStreaming();
        rig.database.run(handle -> {
            Outbox.append(handle.begin(), Rig.like());
            return handle.rollback();
        });

        List<Event> committed = rig.append(20);

        rig.awaitDelivered(committed);
        assertThat(rig.published()).hasSameElementsAs(committed);
        assertThat(relay.delivered("tail")).isEqualTo(20);
    }

    @Test
    void aSweepTakesTheRowsFromBeforeTheTailStartedWhateverTheirAge() {
        List<Event> earlier = rig.append(20);

        RunningRelay relay = rig.start(Rig.TAIL_ONLY);

        rig.awaitDelivered(earlier);
        assertThat(relay.delivered("poller")).isEqualTo(20);
        assertThat(relay.delivered("tail")).isZero();
    }

    @Test
    void withTheTailOffThePollerAloneDrainsSeveralPagesOnce() throws Exception {
        List<Event> events =
                Stream.generate(Rig::like).limit(2 * OutboxTable.PAGE_ROWS + 1).toList();
        rig.database.useTransaction(handle -> {
            var batch = handle.prepareBatch("INSERT INTO outbox (payload) VALUES (?)");
            events.forEach(event -> batch.add(json(event)));
            batch.execute();
        });

        RunningRelay relay = rig.start(Rig.POLLER_ONLY);

        rig.awaitDelivered(events);
        assertThat(rig.published()).hasSameSizeAs(events);
        assertThat(relay.delivered("poller")).isEqualTo(events.size());
        assertThat(relay.delivered("tail")).isZero();
    }

    @Test
    void withBothPathsRacingForEachRowNothingIsLost() throws Exception {
        RunningRelay relay = rig.start(new RelayConfig(true, 4, Duration.ZERO, Rig.BOTH.beat()));
        relay.awaitStreaming();
        List<Event> events = new ArrayList<>();

        eventually().until(() -> {
            events.addAll(rig.append(10));
            return relay.delivered("tail") >= 100 && relay.delivered("poller") > 0;
        });

        rig.awaitDelivered(events);
        assertThat(rig.published()).hasSameElementsAs(events);
    }

    @Test
    void anOpenTransactionHoldsUpNobodyAndItsLowerIdIsPublishedWhenItCommits() {
        rig.start(Rig.POLLER_ONLY);
        Event slow = Rig.like();

        rig.database.useTransaction(open -> {
            Outbox.append(open, slow);
            rig.awaitDelivered(rig.append(20));
        });

        rig.awaitDelivered(List.of(slow));
    }

    @Test
    void thePollerLeavesYoungRowsToTheTailAndTheGaugesShowThem() throws Exception {
        rig.append(3);
        rig.execute("UPDATE outbox SET created_at = NOW(3) - INTERVAL 10 MINUTE");
        Event old = Rig.like();
        rig.execute("INSERT INTO outbox (payload, created_at) VALUES (?, NOW() - INTERVAL 2 HOUR)", json(old));

        RunningRelay relay = rig.start(new RelayConfig(false, 4, Duration.ofHours(1), Rig.BOTH.beat()));

        rig.awaitPublished(List.of(old));
        eventually().until(() -> relay.gauge("hotboard.outbox.depth") == 3);
        assertThat(relay.gauge("hotboard.outbox.oldest.age")).isBetween(600.0, 1_200.0);
        assertThat(rig.published()).containsExactly(old);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7})
    void everyShardKeyBelongsToSomeShard(int shards) {
        List<Event> events = new ArrayList<>();
        for (long key : new long[] {Long.MIN_VALUE, -1, 0, 3, 6, 7, Long.MAX_VALUE}) {
            Event event = Rig.like();
            events.add(event);
            rig.execute("INSERT INTO outbox (payload, shard_key) VALUES (?, ?)", json(event), key);
        }

        rig.start(new RelayConfig(false, shards, Duration.ZERO, Rig.BOTH.beat()));

        rig.awaitDelivered(events);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tail", "poller"})
    void emojiAndLongArticlesSurvive(String path) {
        RunningRelay relay = rig.startOnly(path);
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < 13; i++) {
            Event event = new Event(
                    "e" + i, EventType.ARTICLE_CREATED, "글🔥", Instant.now(), new Payload.Description("불 🔥", "b"));
            events.add(event);
            rig.insert(json(event).replace("\"title\"", "\"content\":\"" + "🔥".repeat(i * 20_000) + "\",\"title\""));
        }

        rig.awaitDelivered(events);
        eventually().until(() -> relay.delivered(path) == 13);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tail", "poller"})
    void badRowsAreParkedWithTheirReasonsAndGoodOnesFlow(String path) throws Exception {
        RunningRelay relay = rig.startOnly(path);
        rig.insert("{not json 🔥");
        rig.insert("x".repeat(2_000_000));
        rig.insert(json(new Event(
                "early", EventType.ARTICLE_DELETED, "1", Instant.now().plus(Duration.ofDays(365)), Payload.NONE)));
        rig.insert("");

        List<Event> good = rig.append(5);

        rig.awaitDelivered(good);
        assertThat(rig.published()).hasSameElementsAs(good);
        List<ParkedRow> parked = new ArrayList<>();
        new ParkedRows(rig.database).forEach(0, Long.MAX_VALUE, 20, parked::add);
        parked.sort(Comparator.comparingLong(ParkedRow::outboxId));
        assertThat(parked)
                .extracting(ParkedRow::reason)
                .satisfiesExactly(
                        reason -> assertThat(reason).startsWith("not valid JSON"),
                        reason -> assertThat(reason).contains("2000000 bytes"),
                        reason -> assertThat(reason).contains("in the future"),
                        reason -> assertThat(reason).contains("JSON object"));
        assertThat(parked.get(0).excerpt()).isEqualTo("{not json 🔥");
        assertThat(parked.get(1).bytes()).isEqualTo(2_000_000);
        eventually().until(() -> relay.gauge("hotboard.outbox.parked") == 4);
        assertThat(relay.count("hotboard.relay.parkings")).isEqualTo(4);
        assertThat(relay.delivered(path)).isEqualTo(5);
    }

    private static String json(Event event) {
        return new String(EventJson.write(event), UTF_8);
    }
}
