package dev.hotboard.app.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.KafkaBroker;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.StartupException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Roles that start before their broker does. */
class SilentKafkaIT {
    private static final String WAITING = "Waiting for Kafka";

    private final Map<String, String> settings = TestNode.installation(TestServers.shared());
    private KafkaBroker broker;

    @TempDir
    Path directory;

    @BeforeEach
    void nameABrokerThatDoesNotRunYet() {
        broker = new KafkaBroker(directory.resolve("kafka"), Ports.free());
        settings.put("HOTBOARD_KAFKA_SERVERS", broker.servers());
    }

    @AfterEach
    void stopBroker() {
        broker.stop();
    }

    @Test
    void aRoleSaysThatItWaitsAndStartsWhenKafkaAnswers() {
        settings.put("HOTBOARD_KAFKA_ACKS", "1");
        // Its own timeout for a step, which the wait must outlast.
        settings.put("HOTBOARD_KAFKA_DEFAULT_API_TIMEOUT_MS", "2000");
        settings.put("HOTBOARD_KAFKA_REQUEST_TIMEOUT_MS", "2000");
        try (HotboardProcess ranker = HotboardProcess.serve(directory, settings, "ranker")) {
            ranker.awaitOutput(WAITING);
            broker.start();

            assertThat(ranker.awaitReady().output())
                    .contains(WAITING, "Kafka answers")
                    .containsOnlyOnce("HOTBOARD_KAFKA_ACKS is ignored");
        }
    }

    @Test
    void sigtermEndsTheWait() {
        try (HotboardProcess query = HotboardProcess.serve(directory, settings, "query")) {
            query.awaitOutput(WAITING).stop();

            assertThat(query.output()).hasLineCount(1);
        }
    }

    @Test
    void anInterruptEndsTheWait() {
        CompletableFuture<RuntimeException> outcome = new CompletableFuture<>();
        Thread starter = new Thread(() -> {
            try {
                TestNode.start(settings, directory, "ranker").close();
            } catch (RuntimeException failure) {
                outcome.complete(failure);
            }
        });
        starter.start();
        await().atMost(TestNode.PATIENCE).until(() -> starter.getState() == Thread.State.WAITING);

        starter.interrupt();

        assertThat(outcome)
                .succeedsWithin(TestNode.PATIENCE)
                .isInstanceOfSatisfying(
                        StartupException.class,
                        stop -> assertThat(stop).hasMessage("Stopped while waiting for Kafka."));
    }
}
