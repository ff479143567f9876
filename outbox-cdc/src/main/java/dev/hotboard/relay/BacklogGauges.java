package dev.hotboard.relay;

import dev.hotboard.plumbing.sql.Database;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.jdbi.v3.core.Handle;

/** Gauges of what waits in the database, at a cost that does not grow with it. They are NaN while they cannot be read. */
final class BacklogGauges {
    /** Beyond this, the span of the ids stands in for the count. */
    private static final int COUNTED_ROWS = 50_000;

    private final Database database;
    private volatile double depth = Double.NaN;
    private volatile double oldestSeconds = Double.NaN;
    private volatile double parked = Double.NaN;

    BacklogGauges(Database database, MeterRegistry meters) {
        this.database = database;
        Gauge.builder("hotboard.outbox.depth", () -> depth).register(meters);
        Gauge.builder("hotboard.outbox.oldest.age", () -> oldestSeconds)
                .baseUnit("seconds")
                .register(meters);
        Gauge.builder("hotboard.outbox.parked", () -> parked).register(meters);
    }

    void measure() {
        try {
            depth = database.run(handle -> rows(handle, "outbox"));
            String age = database.isPostgres()
                    ? "extract(epoch FROM now() - created_at)"
                    : "TIMESTAMPDIFF(MICROSECOND, created_at, NOW(3)) / 1e6";
            oldestSeconds = database.run(
                    handle -> handle.select("SELECT GREATEST(0, " + age + ") FROM outbox ORDER BY id LIMIT 1")
                            .mapTo(Double.class)
                            .findOne()
                            .orElse(0.0));
            parked = database.run(handle -> rows(handle, ParkedRows.TABLE));
        } catch (RuntimeException failure) {
            depth = Double.NaN;
            oldestSeconds = Double.NaN;
            parked = Double.NaN;
            throw failure;
        }
    }

    private static long rows(Handle handle, String table) {
        long counted =
                number(handle, "SELECT COUNT(*) FROM (SELECT 1 FROM " + table + " LIMIT " + COUNTED_ROWS + ") r");
        return counted < COUNTED_ROWS
                ? counted
                : number(handle, "SELECT COALESCE(MAX(id) - MIN(id) + 1, 0) FROM " + table);
    }

    private static long number(Handle handle, String query) {
        return handle.select(query).mapTo(Long.class).one();
    }
}
