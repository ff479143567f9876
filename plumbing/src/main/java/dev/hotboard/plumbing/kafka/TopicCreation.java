package dev.hotboard.plumbing.kafka;

import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_COMPACT;
import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_DELETE;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_MS_CONFIG;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.InvalidRequestException;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Brings one topic into being. It looks first, so that a topic made in advance needs no permission to create. */
final class TopicCreation {
    private static final String FOR_EVER = "-1";

    private final Admin admin;
    private final NewTopic topic;
    private final Map<String, String> wanted;

    TopicCreation(Admin admin, NewTopic topic) {
        this.admin = admin;
        this.topic = topic;
        this.wanted = new TreeMap<>(Objects.requireNonNullElse(topic.configs(), Map.of()));
    }

    /** Tells whether this call created the topic. */
    boolean createIfMissing() {
        if (ifVisible(admin.describeTopics(List.of(topic.name())).allTopicNames())
                .isPresent()) {
            ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic.name());
            ifVisible(admin.describeConfigs(List.of(resource)).all())
                    .map(configs -> configs.get(resource))
                    .ifPresent(this::requireSafeCleanup);
            return false;
        }
        try {
            await(admin.createTopics(List.of(topic)).all());
            return true;
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof TopicExistsException) {
                return false;
            }
            if (failure.getCause() instanceof TopicAuthorizationException) {
                throw new StartupException(
                        "Kafka lets this user neither see nor create the topic " + topic.name()
                                + ". Make it in advance and allow Describe, or allow Create.",
                        failure);
            }
            throw isRefusal(failure) ? explain(failure) : failure;
        }
    }

    /** A topic made with the broker's defaults would work for days before its first record went missing. */
    private void requireSafeCleanup(Config actual) {
        String policy = valueOf(actual, CLEANUP_POLICY_CONFIG).orElse("");
        boolean expires = policy.contains(CLEANUP_POLICY_DELETE)
                && !valueOf(actual, RETENTION_MS_CONFIG).orElse(FOR_EVER).equals(FOR_EVER);
        if (CLEANUP_POLICY_COMPACT.equals(wanted.get(CLEANUP_POLICY_CONFIG))) {
            require(!expires, CLEANUP_POLICY_CONFIG + '=' + CLEANUP_POLICY_COMPACT);
        } else {
            require(!policy.contains(CLEANUP_POLICY_COMPACT), CLEANUP_POLICY_CONFIG + '=' + CLEANUP_POLICY_DELETE);
            require(
                    !expires || !FOR_EVER.equals(wanted.get(RETENTION_MS_CONFIG)),
                    RETENTION_MS_CONFIG + '=' + FOR_EVER);
        }
    }

    private void require(boolean holds, String setting) {
        if (!holds) {
            throw new StartupException("The topic " + topic.name()
                    + " would lose records that are still needed. Give it " + setting + ".");
        }
    }

    /** A broker names one setting at most, so each is offered alone in a dry run. */
    private StartupException explain(CompletionException refusal) {
        String advice = accepts(Map.of())
                ? wanted.entrySet().stream()
                        .filter(setting -> !accepts(Map.ofEntries(setting)))
                        .map(setting -> adviceOn(setting.getKey(), setting.getValue()))
                        .collect(Collectors.joining())
                : " Check HOTBOARD_REPLICATION_FACTOR, HOTBOARD_PARTITIONS and HOTBOARD_TOPIC_PREFIX.";
        return new StartupException(
                "Kafka refuses the topic " + topic.name() + " (" + Causes.summary(refusal) + ")." + advice, refusal);
    }

    private static String adviceOn(String name, String value) {
        String passed = KafkaCluster.TOPIC_PREFIX + name;
        return " It does not take " + name + '=' + value
                + PinnedSettings.objectionTo(passed, KafkaCluster.LEFT_OUT)
                        .map(reason -> ", which cannot be left out: " + reason + ".")
                        .orElse(": set " + KafkaCluster.variableOf(passed) + " to another value, or to '"
                                + KafkaCluster.LEFT_OUT + "'.");
    }

    private boolean accepts(Map<String, String> settings) {
        NewTopic trial = new NewTopic(topic.name(), topic.numPartitions(), topic.replicationFactor()).configs(settings);
        try {
            await(admin.createTopics(List.of(trial), new CreateTopicsOptions().validateOnly(true))
                    .all());
            return true;
        } catch (CompletionException failure) {
            if (!isRefusal(failure)) {
                throw failure;
            }
            return false;
        }
    }

    private static boolean isRefusal(CompletionException failure) {
        Throwable cause = failure.getCause();
        // Kafka files these two under invalid configurations.
        boolean ofTheUser = cause instanceof AuthenticationException || cause instanceof AuthorizationException;
        return cause instanceof PolicyViolationException
                || cause instanceof InvalidRequestException
                || (cause instanceof InvalidConfigurationException && !ofTheUser);
    }

    private static Optional<String> valueOf(Config config, String name) {
        return Optional.ofNullable(config.get(name)).map(ConfigEntry::value);
    }

    /** Kafka does not tell a user without the permission whether a topic exists. */
    private static <T> Optional<T> ifVisible(KafkaFuture<T> description) {
        try {
            return Optional.of(await(description));
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof UnknownTopicOrPartitionException
                    || failure.getCause() instanceof TopicAuthorizationException) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    private static <T> T await(KafkaFuture<T> answer) {
        try {
            return answer.get();
        } catch (ExecutionException failure) {
            throw new CompletionException(failure.getCause());
        } catch (InterruptedException interrupted) {
            throw new InterruptException(interrupted);
        }
    }
}
