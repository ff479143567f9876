package dev.hotboard.app.rejects;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Topics;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.kafka.DeadLetter;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeadLettersCommandIT {
    private static final String LIKE = """
            {"eventId":"e","type":"ARTICLE_LIKED","articleId":"42","occurredAt":"2026-03-01T09:30:00Z"}""";
    private static final String GARBAGE = "\u001b[2Jgarbage";

    private final String servers = TestServers.shared().kafkaServers();
    private final Topics topics = new Topics("letters-" + UUID.randomUUID());
    private final KafkaCluster kafka = new KafkaCluster(Map.of("bootstrap.servers", servers), topics, 2, 1);
    private Operator letters;

    @BeforeEach
    void bury(@TempDir Path dataDir) throws IOException {
        letters = Operator.of(
                "dead-letters",
                dataDir,
                Map.of("HOTBOARD_KAFKA_SERVERS", servers, "HOTBOARD_TOPIC_PREFIX", topics.prefix()));
        kafka.ensureEventTopics(Duration.ofDays(1));
        bury(0, "7", GARBAGE, "not valid JSON\n");
        bury(0, null, LIKE, "the key is missing");
        bury(1, "8", null, "the value is missing");
    }

    @Test
    void theListGivesEachLettersReasonAndShowsOneInFullWithoutSteeringTheTerminal() {
        assertThat(letters.lines("list"))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("0-0")
                                .contains("ranker at events-0@5", "\\u001b[2Jgarbage"),
                        line -> assertThat(line).startsWith("0-1").contains("the key is missing"),
                        line -> assertThat(line).startsWith("1-0").contains("the value is missing"));
        assertThat(letters.lines("list", "0-1")).contains("content: " + LIKE);
    }

    @Test
    void aRetriedLetterIsPublishedOnceUnderItsArticleAndLeavesTheList() {
        assertThat(letters.lines("retry", "0-1")).containsExactly("Retried 1 dead letter.");
        assertThat(published()).containsExactly("42=" + LIKE);
        assertThat(letters.lines("list")).hasSize(2).noneMatch(line -> line.startsWith("0-1"));
        assertThat(letters.run("retry", "0-1").exit()).isOne();

        assertThat(letters.lines("retry", "--all")).containsExactly("Retried 2 dead letters.");
        assertThat(published()).containsExactlyInAnyOrder("42=" + LIKE, "7=" + GARBAGE, "8=null");
        assertThat(letters.lines("list")).containsExactly("No dead letters.");
    }

    @Test
    void droppedLettersLeaveTheListAndLaterOnesStillShow() {
        assertThat(letters.lines("drop", "1-0")).containsExactly("Dropped 1 dead letter.");
        assertThat(letters.lines("drop", "--all")).containsExactly("Dropped 2 dead letters.");
        bury(1, "9", "later", "not valid JSON");

        assertThat(letters.lines("list")).singleElement().asString().startsWith("1-1");
        assertThat(published()).isEmpty();
    }

    private void bury(int partition, @Nullable String key, @Nullable String value, String reason) {
        try (var producer =
                new KafkaProducer<>(kafka.clientConfig(Map.of()), new StringSerializer(), new StringSerializer())) {
            var unused = producer.send(new ProducerRecord<>(
                    topics.deadLetters(),
                    partition,
                    key,
                    value,
                    new DeadLetter("ranker", "events-0@5", reason).toHeaders()));
        }
    }

    private List<String> published() {
        List<String> records = new ArrayList<>();
        try (TopicReader reader = new TopicReader(kafka)) {
            reader.read(
                    topics.events(),
                    record -> records.add(new String(record.key(), UTF_8) + "="
                            + (record.value() == null ? null : new String(record.value(), UTF_8))));
        }
        return records;
    }
}
