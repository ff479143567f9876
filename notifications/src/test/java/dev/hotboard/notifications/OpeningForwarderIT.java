package dev.hotboard.notifications;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.GetResponse;
import dev.hotboard.events.Event;
import dev.hotboard.events.Payload.Opening;
import dev.hotboard.localstack.testing.HostsFile;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.testing.MovableClock;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningForwarderIT {
    private static final Map<String, Object> ROOM_FOR_ONE = Map.of("x-max-length", 1, "x-overflow", "reject-publish");

    @TempDir
    private static Path folder;

    @AutoClose
    private static RabbitServer rabbit;

    private final MovableClock clock = new MovableClock(Instant.now());
    private final Monitor monitor = Monitor.standalone(clock);
    private final KafkaCluster kafka = Fixture.newTopics();
    private final String exchange = kafka.topics().named("openings");

    @AutoClose
    private final EventPublisher publisher = new EventPublisher(kafka);

    @AutoClose
    private Connection connection;

    private Channel channel;

    @BeforeAll
    static void startRabbitMq() throws IOException {
        rabbit = new RabbitServer(folder);
        rabbit.start();
    }

    @BeforeEach
    void declareTheExchange() throws Exception {
        connection = rabbit.connect();
        channel = connection.createChannel();
        channel.exchangeDeclare(exchange, "fanout", true);
    }

    @Test
    void aFullQueueNeitherFloodsNorHoldsUpTheOthersAndGetsEverythingOnceItDrains() throws Exception {
        Worker healthy = new Worker("mail", Map.of());
        Worker full = new Worker("push", ROOM_FOR_ONE);
        try (OpeningForwarder forwarder = new OpeningForwarder(rabbit.url(), kafka, monitor)) {
            for (String id : List.of("1", "2", "3", "4")) {
                send(id);
                eventually().untilAsserted(() -> assertThat(healthy.take()).contains(id));
            }
            eventually()
                    .untilAsserted(() -> assertThat(monitor.health().parts().toString())
                            .contains("has not confirmed 3 of the openings", "queue is full"));
            // The clock stands still, so there has been one new try.
            assertThat(healthy.take()).containsExactlyInAnyOrder("1", "2", "2", "3", "4");

            awaitAfterEachPause(full, "1", "2", "3", "4");
            eventually()
                    .until(() ->
                            monitor.meters().counter("hotboard.amqp.published").count() == 4);
        }
    }

    @Test
    void anOpeningThatAFullQueueRefusedOutlivesARestart() throws Exception {
        Worker healthy = new Worker("mail", Map.of());
        Worker full = new Worker("push", ROOM_FOR_ONE);
        try (OpeningForwarder forwarder = new OpeningForwarder(rabbit.url(), kafka, monitor)) {
            send("1");
            send("2");
            eventually().untilAsserted(() -> assertThat(healthy.take()).contains("2"));
        }

        try (OpeningForwarder restarted = new OpeningForwarder(rabbit.url(), kafka, monitor)) {
            awaitAfterEachPause(full, "1", "2");
        }
    }

    @Test
    void anIdTooLongForAMessageIdTravelsAsItsDigestAndOthersAsTheyAre() throws Exception {
        Worker worker = new Worker("mail", Map.of());
        String longestThatFits = "🔥".repeat(63) + "한";
        send(longestThatFits);
        send("🔥".repeat(64));
        send("later");

        try (OpeningForwarder forwarder = new OpeningForwarder(rabbit.url(), kafka, monitor)) {
            eventually().until(() -> worker.take().size() >= 3);
        }

        assertThat(worker.take())
                .containsExactly(
                        longestThatFits,
                        "sha256:451efec1140782ae585312b8f2113ec4e1f6ae424bcc02cdaf373d150bd48ef8",
                        "later");
    }

    @Test
    void aHostWithAnUnderscoreIsReachedWithTheUrlsPortAndPassword() throws Exception {
        Worker worker = new Worker("mail", Map.of());
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        HostsFile.flag(folder, "my_rabbit"),
                        PublishOne.class.getName(),
                        rabbit.url().toString().replace("127.0.0.1", "my_rabbit"),
                        exchange)
                .redirectErrorStream(true);
        java.environment().put("CLASSPATH", System.getProperty("java.class.path"));

        Process process = java.start();
        String output = String.join("\n", process.inputReader().lines().toList());

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(worker.take()).containsExactly("e-a");
    }

    /** In a JVM of its own, since one reads its hosts file's name only as it starts. */
    static final class PublishOne {
        public static void main(String[] arguments) throws Exception {
            try (OpeningExchange exchange = new OpeningExchange(URI.create(arguments[0]), arguments[1])) {
                exchange.publish(List.of(Fixture.creation("a", Instant.now(), "9", Opening.SCHEDULED)));
            }
        }
    }

    private void awaitAfterEachPause(Worker worker, String... ids) {
        eventually().untilAsserted(() -> {
            clock.advance(Duration.ofMinutes(5));
            assertThat(worker.take()).contains(ids);
        });
    }

    private void send(String id) {
        Event opening = Fixture.creation("a", Instant.now(), "9", Opening.SCHEDULED);
        Event named = new Event(id, opening.type(), opening.articleId(), opening.occurredAt(), opening.payload());
        eventually().ignoreExceptions().untilAsserted(() -> publisher.sendAll(List.of(named), Duration.ofSeconds(30)));
    }

    private static ConditionFactory eventually() {
        return await().atMost(Fixture.PATIENCE).pollInSameThread();
    }

    private final class Worker {
        private final String queue;
        private final List<String> messageIds = new ArrayList<>();

        Worker(String name, Map<String, Object> arguments) throws IOException {
            queue = kafka.topics().named(name);
            channel.queueDeclare(queue, true, false, false, arguments);
            channel.queueBind(queue, exchange, "");
        }

        /** Empties the queue, and returns all that it ever held. */
        List<String> take() throws IOException {
            for (GetResponse got = channel.basicGet(queue, true); got != null; got = channel.basicGet(queue, true)) {
                messageIds.add(got.getProps().getMessageId());
            }
            return messageIds;
        }
    }
}
