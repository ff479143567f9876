package dev.hotboard.source;

import io.debezium.connector.common.BaseSourceTask;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.metrics.PluginMetrics;
import org.apache.kafka.connect.source.SourceRecord;
import org.apache.kafka.connect.source.SourceTaskContext;
import org.apache.kafka.connect.storage.OffsetStorageReader;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One run of a Debezium connector, polled by its owner's thread. The owner keeps the offset, which it commits together
 * with the rows; Debezium's engine would keep it in a store of its own.
 */
final class Connector implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Connector.class);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(3);

    /** The log cannot be read any further. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Failure(String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }

    private final BaseSourceTask<?, ?> task;
    private volatile @Nullable Map<String, Object> offset;
    private boolean live;

    /** @param columns those that the changes show, for each table that is followed */
    Connector(
            BaseSourceTask<?, ?> task,
            Properties base,
            Map<TableName, Set<String>> columns,
            @Nullable Map<String, Object> start) {
        this.task = task;
        this.offset = start;
        Map<String, String> settings = new HashMap<>();
        base.forEach((name, value) -> settings.put(name.toString(), value.toString()));
        settings.put("table.include.list", matching(columns.keySet().stream().map(TableName::toString)));
        settings.put(
                "column.include.list",
                matching(columns.entrySet().stream()
                        .flatMap(table -> table.getValue().stream().map(column -> table.getKey() + "." + column))));
        settings.put("skipped.operations", "none");
        settings.put("decimal.handling.mode", "string");
        // Otherwise a value that cannot be converted would pass for NULL.
        settings.put("event.converting.failure.handling.mode", "fail");
        settings.put("poll.interval.ms", "5");
        settings.put("max.batch.size", "4096");
        settings.put("max.queue.size", "8192");
        task.initialize(new Context(settings));
        try {
            task.start(settings);
        } catch (RuntimeException failure) {
            close();
            throw new Failure("Debezium did not start", failure);
        }
    }

    /** One of Debezium's lists of regular expressions, which it splits at every comma. */
    static String matching(Stream<String> names) {
        return names.map(name -> Pattern.quote(name).replace(",", "\\E\\x2c\\Q"))
                .distinct()
                .collect(Collectors.joining(","));
    }

    static Map<TableName, Set<String>> columnsOf(List<MappedTable> tables) {
        Map<TableName, Set<String>> columns = new HashMap<>();
        tables.forEach(table -> columns.put(
                table.name(),
                table.columns().stream().map(Column::name).collect(Collectors.toCollection(HashSet::new))));
        return columns;
    }

    List<SourceRecord> poll() throws InterruptedException {
        try {
            List<SourceRecord> records = task.poll();
            live |= !records.isEmpty();
            return records;
        } catch (RuntimeException failure) {
            throw new Failure("Debezium stopped", failure);
        }
    }

    boolean isLive() {
        return live;
    }

    /** The next poll passes it on to the server. */
    void commit(Map<String, Object> reached) throws InterruptedException {
        offset = reached;
        task.commit();
    }

    /** Does not wait long, since Debezium is slow to stop on a dead connection. */
    @Override
    public void close() {
        Thread stopping = new Thread(
                () -> {
                    try {
                        task.stop();
                    } catch (RuntimeException failure) {
                        LOG.debug("Debezium did not stop cleanly", failure);
                    }
                },
                "source-connector-stop");
        stopping.setDaemon(true);
        stopping.start();
        try {
            stopping.join(STOP_LIMIT.toMillis());
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Context implements SourceTaskContext, OffsetStorageReader {
        private final Map<String, String> settings;

        Context(Map<String, String> settings) {
            this.settings = settings;
        }

        @Override
        public Map<String, String> configs() {
            return settings;
        }

        @Override
        public OffsetStorageReader offsetStorageReader() {
            return this;
        }

        @Override
        public @Nullable PluginMetrics pluginMetrics() {
            return null;
        }

        @Override
        public <T> @Nullable Map<String, Object> offset(Map<String, T> partition) {
            return offset;
        }

        @Override
        public <T> Map<Map<String, T>, Map<String, Object>> offsets(Collection<Map<String, T>> partitions) {
            Map<String, Object> known = offset;
            return known == null ? Map.of() : partitions.stream().collect(Collectors.toMap(key -> key, key -> known));
        }
    }
}
