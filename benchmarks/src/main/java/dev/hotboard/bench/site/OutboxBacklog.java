package dev.hotboard.bench.site;

import static dev.hotboard.app.settings.SettingsCatalog.RELAY_TAIL;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Rig;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.workload.ServedFinish;
import dev.hotboard.bench.workload.Shape;
import dev.hotboard.bench.workload.Workload;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Overdue outbox rows, which the poller must carry alone while the rest of Hotboard runs. */
final class OutboxBacklog {
    private static final String INSERT =
            "INSERT INTO outbox (event_type, payload, shard_key, created_at) VALUES (?, ?, ?, '2020-01-01')";
    private static final int ROWS_PER_INSERT = 5_000;

    private final Rig rig;
    private final Worker hotboard;
    private final Workload workload;

    OutboxBacklog(Bench bench, Worker hotboard) {
        this.rig = bench.rig();
        this.hotboard = hotboard;
        this.workload = Workload.of(Shape.standard(bench.plan().outboxRows()));
    }

    /** Rows a second, from their commit until the lists are right and the table is empty. */
    double drain() throws Exception {
        try (Site site = rig.newSite(Map.of(RELAY_TAIL.name(), "false"))) {
            return hotboard.running(site, () -> {
                site.mysql().useTransaction(this::fill);
                long start = System.nanoTime();
                new ServedFinish(workload, site.redis()).await(hotboard);
                Wait.until(
                        "the outbox to be empty",
                        () -> site.mysql()
                                .run(sql -> sql.select("SELECT id FROM outbox LIMIT 1")
                                        .mapTo(long.class)
                                        .findOne()
                                        .isEmpty()));
                return workload.events().size() / Wait.secondsSince(start);
            });
        }
    }

    private void fill(Handle sql) {
        PreparedBatch batch = sql.prepareBatch(INSERT);
        for (Event event : workload.events()) {
            batch.add(
                    event.type().name(),
                    new String(EventJson.write(event), UTF_8),
                    event.articleId().hashCode());
            if (batch.size() == ROWS_PER_INSERT) {
                batch.execute();
            }
        }
        batch.execute();
    }
}
