package dev.hotboard.notifications;

import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.sql.Database;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Who wrote the recent articles. Lists do not say, but creation events do. */
record RecentWriters(Database database, Clock clock) {
    /** As long as a notifier that was down can still tell of the article. */
    static final Duration LIFETIME = Notice.LIFETIME;

    void remember(List<CreationEvent> creations) {
        Instant oldest = clock.instant().minus(LIFETIME);
        List<CreationEvent> recent = creations.stream()
                .filter(creation -> creation.event().occurredAt().isAfter(oldest))
                .toList();
        if (recent.isEmpty()) {
            return;
        }
        database.useTransaction(sql -> {
            PreparedBatch rows = sql.prepareBatch(
                    "INSERT INTO hotboard_recent_writers (article_id, writer_id, created_at) VALUES (?, ?, ?)"
                            // An import's placeholder has no writer, and may come before the real creation.
                            + " ON DUPLICATE KEY UPDATE writer_id = COALESCE(writer_id, VALUES(writer_id))");
            for (CreationEvent creation : recent) {
                Optional<Long> user =
                        Optional.ofNullable(creation.article().writerId()).flatMap(Params::positiveLong);
                rows.bind(0, creation.event().articleId())
                        .bind(1, user.orElse(null))
                        .bind(2, creation.event().occurredAt())
                        .add();
            }
            rows.execute();
        });
    }

    /** The writer, if any, of each of these articles whose creation has been read. */
    Map<String, Optional<Long>> of(Collection<String> articleIds) {
        return database.run(sql -> sql.createQuery(
                        "SELECT article_id, writer_id FROM hotboard_recent_writers WHERE article_id IN (<ids>)")
                .bindList("ids", List.copyOf(articleIds))
                .map((row, context) -> Map.entry(row.getString(1), Optional.ofNullable(row.getObject(2, Long.class))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }
}
