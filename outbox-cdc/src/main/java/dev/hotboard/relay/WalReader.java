package dev.hotboard.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotboard.plumbing.sql.MySqlLogin;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.postgresql.PGConnection;
import org.postgresql.replication.PGReplicationStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads PostgreSQL's log from its end, through a temporary slot. The server drops that with the connection, so a relay
 * that has died holds back no log. Debezium cannot use such a slot, so this reads {@code pgoutput}'s messages itself.
 */
final class WalReader implements TailReader.Log {
    static final String PUBLICATION = "hotboard_outbox";

    private static final Logger LOG = LoggerFactory.getLogger(WalReader.class);

    private final MySqlLogin login;
    private final CompletableFuture<Connection> connected = new CompletableFuture<>();
    /** The columns of each table that the server has described, by its id. */
    private final Map<Integer, List<String>> tables = new HashMap<>();

    WalReader(MySqlLogin login) {
        this.login = login;
    }

    @Override
    public void read(Consumer<Optional<OutboxRow>> changes) throws SQLException {
        Properties options = new Properties();
        options.putAll(Map.of(
                "user", login.user(),
                "password", login.password(),
                "ApplicationName", "hotboard-relay",
                "replication", "database",
                "assumeMinServerVersion", "14",
                "preferQueryMode", "simple"));
        String slot = "hotboard_relay_" + UUID.randomUUID().toString().replace("-", "");
        try (Connection connection = DriverManager.getConnection(login.url(), options)) {
            connected.complete(connection);
            try (Statement statement = connection.createStatement()) {
                // A server process that waits for the site's transactions does not notice that its client has left.
                statement.execute("SET lock_timeout = '30s'");
            }
            var replication = connection.unwrap(PGConnection.class).getReplicationAPI();
            replication
                    .createReplicationSlot()
                    .logical()
                    .withSlotName(slot)
                    .withOutputPlugin("pgoutput")
                    .withTemporaryOption()
                    .make();
            PGReplicationStream stream = replication
                    .replicationStream()
                    .logical()
                    .withSlotName(slot)
                    .withSlotOption("proto_version", 1)
                    .withSlotOption("publication_names", PUBLICATION)
                    .withStatusInterval(1, TimeUnit.SECONDS)
                    .start();
            for (ByteBuffer message = stream.read(); message != null; message = stream.read()) {
                changes.accept(newRowIn(message));
                // The table remembers what is left to do.
                stream.setFlushedLSN(stream.getLastReceiveLSN());
            }
        }
    }

    private Optional<OutboxRow> newRowIn(ByteBuffer message) {
        byte kind = message.get();
        if (kind == 'R') {
            describe(message);
        }
        return kind == 'I' ? inserted(message) : Optional.empty();
    }

    /** An id, the schema, the name, the replica identity, and for each column its flags, name, type and modifier. */
    private void describe(ByteBuffer message) {
        int table = message.getInt();
        name(message);
        name(message);
        message.get();
        List<String> columns = new ArrayList<>();
        for (int left = message.getShort(); left > 0; left--) {
            message.get();
            columns.add(name(message));
            message.getLong();
        }
        tables.put(table, columns);
    }

    /** The table's id, a mark, the number of columns, and for each column its kind and, unless it is NULL, its text. */
    private Optional<OutboxRow> inserted(ByteBuffer message) {
        List<String> columns = requireNonNull(tables.get(message.getInt()));
        message.get();
        message.getShort();
        Map<String, byte[]> row = new HashMap<>();
        for (String column : columns) {
            byte[] value = new byte[message.get() == 't' ? message.getInt() : 0];
            message.get(value);
            row.put(column, value);
        }
        return Optional.ofNullable(row.get("payload"))
                .map(payload ->
                        OutboxRow.of(Long.parseLong(new String(requireNonNull(row.get("id")), UTF_8)), payload));
    }

    private static String name(ByteBuffer message) {
        ByteArrayOutputStream name = new ByteArrayOutputStream();
        for (byte next = message.get(); next != 0; next = message.get()) {
            name.write(next);
        }
        return name.toString(UTF_8);
    }

    @Override
    public void stop() {
        var unused = connected.thenAccept(connection -> TailReader.inBackground("relay-wal-stop", () -> {
            try {
                connection.abort(Runnable::run);
            } catch (SQLException closedAlready) {
                LOG.debug("The connection had ended by itself", closedAlready);
            }
        }));
    }

    @Override
    public String silenceHint() {
        return "a transaction that stays open keeps PostgreSQL from making a slot";
    }
}
