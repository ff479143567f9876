package dev.hotboard.bench.site;

import dev.hotboard.plumbing.sql.MySqlLogin;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;

/** Plain JDBC that groups likes as Hotboard does: all that wait share four statements and one commit. For many threads. */
final class GroupingLiker implements Liker {
    private record Like(long article, int user, CompletableFuture<Boolean> holds) {}

    private final Connection connection;
    private final BlockingQueue<Like> waiting = new LinkedBlockingQueue<>();
    private final Thread committer = new Thread(this::commitGroups, "group-commit");

    GroupingLiker(MySqlLogin login) throws SQLException {
        this.connection = DriverManager.getConnection(
                login.url() + "?useLocalSessionState=true&rewriteBatchedStatements=true",
                login.user(),
                login.password());
        connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        connection.setAutoCommit(false);
        committer.start();
    }

    /** A user's way to it, whose closing does nothing. */
    Liker shared() {
        return new Liker() {
            @Override
            public boolean toggle(long articleId, int userId) {
                return GroupingLiker.this.toggle(articleId, userId);
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public boolean toggle(long articleId, int userId) {
        Like like = new Like(articleId, userId, new CompletableFuture<>());
        waiting.add(like);
        return like.holds.join();
    }

    private void commitGroups() {
        try (connection) {
            while (true) {
                List<Like> group = new ArrayList<>(List.of(waiting.take()));
                waiting.drainTo(group);
                try {
                    Set<Integer> holding = commit(group);
                    group.forEach(like -> like.holds.complete(holding.contains(like.user)));
                } catch (SQLException failure) {
                    group.forEach(like -> like.holds.completeExceptionally(failure));
                }
            }
        } catch (InterruptedException | SQLException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the users whose likes hold. No user is twice in a group. */
    private Set<Integer> commit(List<Like> group) throws SQLException {
        Set<Integer> holding = new HashSet<>();
        try (Statement sql = connection.createStatement();
                PreparedStatement append = connection.prepareStatement(JdbcLiker.APPEND)) {
            sql.execute(
                    "SELECT id FROM hotboard_articles WHERE state = 'OPENED' AND id IN (" + each(group, "%1$s") + ")");
            sql.execute(
                    "INSERT INTO hotboard_likes (article_id, user_id, liked, changes, created_at, modified_at) VALUES "
                            + each(group, "(%s, %s, TRUE, 1, NOW(3), NOW(3))")
                            + " ON DUPLICATE KEY UPDATE modified_at = NOW(3), changes = changes + 1, liked = NOT liked");
            try (ResultSet rows =
                    sql.executeQuery("SELECT user_id FROM hotboard_likes WHERE liked AND (article_id, user_id) IN ("
                            + each(group, "(%s, %s)") + ")")) {
                while (rows.next()) {
                    holding.add(rows.getInt(1));
                }
            }
            for (Like like : group) {
                JdbcLiker.bindEvent(append, like.article, like.user, holding.contains(like.user));
                append.addBatch();
            }
            append.executeBatch();
            connection.commit();
        }
        return holding;
    }

    private static String each(List<Like> group, String form) {
        return group.stream()
                .map(like -> form.formatted(like.article, like.user))
                .collect(Collectors.joining(","));
    }

    @Override
    public void close() {
        committer.interrupt();
    }
}
