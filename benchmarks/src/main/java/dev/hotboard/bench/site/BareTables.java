package dev.hotboard.bench.site;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.bench.rig.Site;
import io.hypersistence.tsid.TSID;
import java.sql.SQLException;
import java.util.stream.LongStream;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The board's tables with no Hotboard on them, for the baselines. */
record BareTables(Site site) {
    private static final String INSERT = """
            INSERT INTO hotboard_articles (id, board_id, title, content, state, created_at, modified_at)
            VALUES (?, 'board', 'Title', 'Text', 'OPENED', NOW(3), NOW(3))
            """;

    BareTables {
        site.createTables();
    }

    /** The ids of new articles. */
    long[] write(int count) {
        long[] ids =
                LongStream.generate(() -> TSID.fast().toLong()).limit(count).toArray();
        site.mysql().useTransaction(sql -> {
            PreparedBatch batch = sql.prepareBatch(INSERT);
            LongStream.of(ids).forEach(id -> batch.add(id));
            batch.execute();
        });
        return ids;
    }

    Liker liker() throws SQLException {
        return new JdbcLiker(Connections.mysql(site.settings()));
    }

    /** Leaves the outbox as a relay would. */
    void emptyOutbox() {
        site.mysql().run(sql -> sql.execute("TRUNCATE outbox"));
    }
}
