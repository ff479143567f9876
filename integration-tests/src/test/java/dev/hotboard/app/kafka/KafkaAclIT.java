package dev.hotboard.app.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.Main;
import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.source.Forum;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.LikedArticle;
import dev.hotboard.app.testing.Receiver;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.KafkaBroker;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each role and command is a Kafka user of the same name, who has only what docs/kafka.md lists. */
class KafkaAclIT {
    private static final String PASSWORD = UUID.randomUUID().toString();
    private static final Map<String, String> INSTALLATION = TestNode.installation(TestServers.shared());

    @TempDir
    static Path directory;

    private static KafkaBroker broker;
    private static KafkaCluster asOwner;
    private static Admin admin;

    @BeforeAll
    static void followThePage() throws Exception {
        String users = Stream.of(
                        "owner",
                        "relay",
                        "source",
                        "ranker",
                        "query",
                        "notifier",
                        "import",
                        "export",
                        "try",
                        "audit",
                        "dead-letters")
                .map(user -> " user_%s=\"%s\"".formatted(user, PASSWORD))
                .collect(Collectors.joining());
        broker = new KafkaBroker(
                directory.resolve("kafka"),
                Ports.free(),
                Map.of(
                        "listener.security.protocol.map", "CONTROLLER:PLAINTEXT,PLAINTEXT:SASL_PLAINTEXT",
                        "inter.broker.listener.name", "PLAINTEXT",
                        "sasl.enabled.mechanisms", "PLAIN",
                        "sasl.mechanism.inter.broker.protocol", "PLAIN",
                        "listener.name.plaintext.plain.sasl.jaas.config", login("owner") + users + ";",
                        "authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                        "super.users", "User:owner;User:ANONYMOUS"));
        broker.start();
        asOwner = Connections.kafka(new Settings(as("owner")));
        admin = asOwner.admin();
        admin.createTopics(topics()).all().get();
        List<AclBinding> acls = acls();
        admin.createAcls(acls).all().get();
        await().atMost(TestNode.PATIENCE)
                .until(() ->
                        admin.describeAcls(AclBindingFilter.ANY).values().get().containsAll(acls));
    }

    @AfterAll
    static void stopBroker() {
        admin.close();
        broker.stop();
    }

    @Test
    void theListedTopicsAndAclsAreEnoughForEveryRoleAndCommand() throws Exception {
        try (TestNode board = TestNode.start(as("nobody"), directory, "write");
                TestNode relay = start("relay");
                TestNode ranker = start("ranker");
                TestNode query = start("query");
                TestNode notifier = start("notifier")) {
            String article = board.newArticle("own");
            board.newUser().put("/api/articles/" + article + "/likes", "").expect(200);
            query.awaitDaily("own", article + "=3");

            query.ingest()
                    .post("/api/events", LikedArticle.events("a", "ingested"))
                    .expect(202);
            query.awaitDaily("ingested", "a=3");

            Path file = Files.writeString(directory.resolve("events.ndjson"), LikedArticle.events("b", "imported"));
            run("import", file.toString());
            query.awaitDaily("imported", "b=3");

            String rules = "rankings: {liked: {score: likes}}";
            query.admin().put("/api/admin/rules", rules).expect(202);
            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(() -> query.api().get("/api/rankings/liked").expect(200));
            query.admin().get("/api/admin/rules").expect(200);
            await().atMost(TestNode.PATIENCE)
                    .untilAsserted(() -> assertThat(query.admin()
                                    .post("/api/admin/rules/preview?ranking=liked", rules)
                                    .text())
                            .contains(article));
            Receiver.assertIsCalledBy(query);
            Path rulesFile = Files.writeString(directory.resolve("rules.yaml"), rules);
            assertThat(run("try", rulesFile.toString(), "liked", "--json")).contains(article);
            try (HotboardProcess export = HotboardProcess.run(directory, as("export"), "export")) {
                assertThat(export.awaitExit()).as(export::output).isZero();
                assertThat(export.output()).contains(article);
            }

            run("audit");
            Map<String, String> withSource = as("source");
            withSource.putAll(Forum.onPostgres(TestServers.shared())
                    .withTables()
                    .withRows(2)
                    .asSource(directory));
            TestNode.start(withSource, directory, "source").close();
            rerouteOneRecordAndHandleTwoDeadLetters(query);
            await().atMost(TestNode.PATIENCE).untilAsserted(() -> {
                assertThat(admin.listConsumerGroupOffsets("hotboard.notifier")
                                .partitionsToOffsetAndMetadata()
                                .get())
                        .isNotEmpty();
                for (TestNode role : List.of(relay, ranker, query, notifier)) {
                    assertThat(role.api().get("/health/ready").expect(200).findValuesAsText("status"))
                            .containsOnly("UP");
                }
            });
        }
    }

    @Test
    void aTopicThatMayNotBeCreatedStopsTheStartWithItsName() {
        Map<String, String> settings = as("ranker");
        settings.put("HOTBOARD_TOPIC_PREFIX", "other");

        assertThatThrownBy(() -> TestNode.start(settings, directory, "ranker").close())
                .isInstanceOf(StartupException.class)
                .hasMessageContainingAll("other.events", "Create");
    }

    private static void rerouteOneRecordAndHandleTwoDeadLetters(TestNode query) throws Exception {
        try (Producer<String, String> producer =
                new KafkaProducer<>(asOwner.clientConfig(Map.of()), new StringSerializer(), new StringSerializer())) {
            String[] events = LikedArticle.events("c", "misplaced").split("\n", -1);
            for (String value : List.of("bad", "worse")) {
                producer.send(new ProducerRecord<>("hotboard.events", "key", value))
                        .get();
            }
            // One of the two partitions is the wrong one for this article.
            for (int partition = 0; partition < events.length; partition++) {
                producer.send(new ProducerRecord<>("hotboard.events", partition, "c", events[partition]))
                        .get();
            }
        }
        query.awaitDaily("misplaced", "c=3");
        await().atMost(TestNode.PATIENCE)
                .until(() -> run("dead-letters", "list").lines().count() == 2);
        run("dead-letters", "retry", run("dead-letters", "list").split("\\s", 2)[0]);
        run("dead-letters", "drop", "--all");
    }

    private static List<NewTopic> topics() throws IOException {
        List<NewTopic> topics = new ArrayList<>();
        for (List<List<String>> row : KafkaPage.table("## Topics")) {
            int partitions = row.get(1).contains("1") ? 1 : 2;
            Map<String, String> settings = KafkaPage.pairs(Stream.concat(row.get(2).stream(), row.get(3).stream()));
            row.get(0).forEach(name -> topics.add(new NewTopic(name, partitions, (short) 1).configs(settings)));
        }
        return topics;
    }

    private static List<AclBinding> acls() throws IOException {
        List<AclBinding> acls = new ArrayList<>();
        for (List<List<String>> row : KafkaPage.table("## ACLs")) {
            for (String name : row.get(2)) {
                ResourcePattern resource = new ResourcePattern(
                        ResourceType.fromString(row.get(1).get(0).replace("Id", "_id")),
                        name.replace("*", ""),
                        name.endsWith("*") ? PatternType.PREFIXED : PatternType.LITERAL);
                for (String user : row.get(0)) {
                    row.get(3).forEach(operation -> acls.add(new AclBinding(resource, allow(user, operation))));
                }
            }
        }
        return acls;
    }

    private static AccessControlEntry allow(String user, String operation) {
        return new AccessControlEntry("User:" + user, "*", AclOperation.fromString(operation), AclPermissionType.ALLOW);
    }

    private static TestNode start(String role) {
        return TestNode.start(as(role), directory, role);
    }

    private static String run(String... command) throws IOException {
        Files.write(
                Settings.file(directory),
                as(command[0]).entrySet().stream().map(Object::toString).toList());
        StringWriter output = new StringWriter();
        PrintWriter printer = new PrintWriter(output, true);
        int status = Main.commandLine()
                .setOut(printer)
                .setErr(printer)
                .execute(Stream.concat(Stream.of(command), Stream.of("--data-dir", directory.toString()))
                        .toArray(String[]::new));
        assertThat(status).as(output::toString).isZero();
        return output.toString();
    }

    private static Map<String, String> as(String user) {
        Map<String, String> settings = new HashMap<>(INSTALLATION);
        settings.remove("HOTBOARD_TOPIC_PREFIX");
        settings.put("HOTBOARD_KAFKA_SERVERS", broker.servers());
        settings.put("HOTBOARD_KAFKA_SECURITY_PROTOCOL", "SASL_PLAINTEXT");
        settings.put("HOTBOARD_KAFKA_SASL_MECHANISM", "PLAIN");
        settings.put("HOTBOARD_KAFKA_SASL_JAAS_CONFIG", login(user) + ";");
        return settings;
    }

    private static String login(String user) {
        return "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"%s\" password=\"%s\""
                .formatted(user, PASSWORD);
    }
}
