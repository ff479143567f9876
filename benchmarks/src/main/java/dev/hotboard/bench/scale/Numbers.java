package dev.hotboard.bench.scale;

import dev.hotboard.bench.rig.Site;

/** Fills tables inside MySQL, which is far quicker than sending the rows. */
final class Numbers {
    private static final int STEP = 1_000;

    private Numbers() {}

    /**
     * Runs an {@code INSERT ... SELECT} that lacks its {@code FROM}, once for each {@code n} from 1 to the count.
     *
     * @param count a multiple of 1,000, up to a million
     */
    static void insert(Site site, String statement, int count) {
        site.mysql().run(sql -> sql.execute(statement + """
                 FROM (
                  WITH RECURSIVE steps (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM steps WHERE i < 999)
                  SELECT high.i * 1000 + low.i + 1 AS n FROM steps high CROSS JOIN steps low WHERE high.i < ?
                ) numbers ORDER BY n
                """, count / STEP));
    }
}
