package dev.hotboard.notifications;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.GetResponse;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.Payload.Opening;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.ranking.RankingRules;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.RedisClient;

class NotifierIT {
    private static final List<String> QUEUES = List.of("mail", "push");

    @AutoClose
    private final Fixture site = new Fixture();

    private final KafkaCluster kafka = Fixture.newTopics();

    @AutoClose
    private final EventPublisher publisher = new EventPublisher(kafka);

    @AutoClose
    private final RedisClient redis = RedisPool.open(TestServers.shared().newRedis());

    @Test
    void twoNotifiersTellOnceOfARepeatedOpeningBehindAnInvalidOne() throws Exception {
        site.subscribe(1, true);
        Event opening = opening("a", Opening.ANNOUNCEMENT);
        try (var raw =
                new KafkaProducer<>(kafka.clientConfig(Map.of()), new StringSerializer(), new StringSerializer())) {
            String untitled = new String(EventJson.write(opening), UTF_8).replace("title", "heading");
            raw.send(new ProducerRecord<>(kafka.topics().events(), "a", untitled))
                    .get();
        }
        send(opening, opening, opening("mine", Opening.SCHEDULED), opening("plain", null));

        try (Notifier one = notifier();
                Notifier other = notifier()) {
            await().atMost(Fixture.PATIENCE)
                    .until(() -> site.rows("hotboard_recent_writers") == 3 && site.rows("hotboard_inbox") > 0);
        }

        assertThat(site.inbox(1)).containsExactly("ARTICLE_OPENED:a");
    }

    @Test
    void bothQueuesGetEveryOpeningAcrossARestartOfRabbitMqWhileInboxesGoOn(@TempDir Path folder) throws Exception {
        site.subscribe(1, true);
        try (RabbitServer rabbit = new RabbitServer(folder);
                Notifier notifier = notifier()) {
            rabbit.start();
            try (OpeningForwarder forwarder = new OpeningForwarder(rabbit.url(), kafka, site.monitor)) {
                await().atMost(Fixture.PATIENCE).ignoreExceptions().untilAsserted(() -> bindQueues(rabbit));
                send(opening("before", Opening.SCHEDULED), opening("plain", null));
                awaitPublished(1);

                rabbit.kill();
                send(opening("during", Opening.ANNOUNCEMENT));
                await().atMost(Fixture.PATIENCE).until(() -> site.inbox(1), List.of("ARTICLE_OPENED:during")::equals);
                await().atMost(Fixture.PATIENCE)
                        .until(() -> site.monitor
                                        .meters()
                                        .counter("hotboard.job.failures", "job_name", "amqp")
                                        .count()
                                > 0);
            }
            rabbit.start();
            try (OpeningForwarder restarted = new OpeningForwarder(rabbit.url(), kafka, site.monitor)) {
                awaitPublished(2);
            }

            for (String queue : QUEUES) {
                assertThat(drain(rabbit, queue)).containsExactly("e-before", "e-during");
            }
        }
    }

    private void bindQueues(RabbitServer rabbit) throws Exception {
        try (Connection connection = rabbit.connect()) {
            Channel channel = connection.createChannel();
            for (String queue : QUEUES) {
                channel.queueDeclare(queue, true, false, false, Map.of());
                channel.queueBind(queue, kafka.topics().named("openings"), "");
            }
        }
    }

    private static List<String> drain(RabbitServer rabbit, String queue) throws Exception {
        List<String> ids = new ArrayList<>();
        try (Connection connection = rabbit.connect()) {
            Channel channel = connection.createChannel();
            for (GetResponse got = channel.basicGet(queue, true); got != null; got = channel.basicGet(queue, true)) {
                assertThat(EventJson.read(got.getBody()).eventId())
                        .isEqualTo(got.getProps().getMessageId());
                ids.add(got.getProps().getMessageId());
            }
        }
        return ids;
    }

    private void awaitPublished(int count) {
        await().atMost(Fixture.PATIENCE)
                .until(() ->
                        site.monitor.meters().counter("hotboard.amqp.published").count() >= count);
    }

    private Notifier notifier() {
        return new Notifier(site.database, kafka, redis, RankingRules.DEFAULT, site.monitor);
    }

    private Event opening(String article, Opening kind) {
        return Fixture.creation(article, site.clock.instant(), "9", kind);
    }

    private void send(Event... events) {
        await().atMost(Fixture.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() -> publisher.sendAll(List.of(events), Duration.ofSeconds(30)));
    }
}
