package dev.hotboard.source;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.kafka.StateSlot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.utils.Utils;
import redis.clients.jedis.UnifiedJedis;

/** The {@code source} role: keeps the ranker's articles and signals equal to the rows of a site's own tables. */
public final class Source implements AutoCloseable {
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();

    private Source() {}

    /**
     * Returns at once. The health part {@code source} is starting until the first read is in the lists.
     *
     * @param stateRoot for a copy of the rows, which is restored from Kafka if it is lost
     */
    public static Source start(
            SourceFile file, String password, KafkaCluster kafka, UnifiedJedis redis, Path stateRoot, Monitor monitor) {
        kafka.ensure(
                single(kafka, RowLog.topicOf(kafka), KafkaCluster.CHANGELOG),
                single(
                        kafka,
                        Election.topicOf(kafka),
                        Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_DELETE)));
        Source source = new Source();
        try {
            SourceStatus status = new SourceStatus(monitor);
            StateSlot slot = source.own(StateSlot.claim(stateRoot));
            Election election = source.own(new Election(kafka, slot.memberId(), monitor));
            ListCatchUp lists = source.own(new ListCatchUp(kafka, redis));
            source.own(PeriodicJob.start("source-lists", Duration.ofMillis(250), monitor, () -> {
                if (election.outcome() == Election.Outcome.STANDS_BY
                        && status.awaitsRead()
                        && lists.haveTablesBeenRead()) {
                    status.hasRead();
                }
                if (status.awaitsLists() && lists.isDone()) {
                    status.listsAreFilled();
                }
            }));
            source.own(new ReaderLoop(
                    new Site(file, password), kafka, slot.directory().resolve("rows"), election, status, monitor));
            return source;
        } catch (RuntimeException failure) {
            source.close();
            throw failure;
        }
    }

    private static NewTopic single(KafkaCluster kafka, String name, Map<String, String> config) {
        return new NewTopic(name, 1, (short) kafka.replicationFactor()).configs(kafka.topicConfig(config));
    }

    private <T extends AutoCloseable> T own(T part) {
        parts.push(part);
        return part;
    }

    @Override
    public void close() {
        while (!parts.isEmpty()) {
            Utils.closeQuietly(parts.pop(), "a part of the source");
        }
    }
}
