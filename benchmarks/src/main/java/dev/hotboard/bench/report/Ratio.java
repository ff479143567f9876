package dev.hotboard.bench.report;

import java.math.BigDecimal;
import java.util.Locale;

/** The results, each with its target: ratios, and a few figures that need no baseline. */
public enum Ratio {
    UUID_DRAIN_VS_FLINK(Bound.AT_LEAST, 2),
    LOG_DRAIN_VS_FLINK(Bound.AT_LEAST, 2),
    DRAIN_VS_FLINK(Bound.AT_LEAST, 2.5),
    DRAIN_VS_DATASTREAM(Bound.AT_LEAST, 1),
    DRAIN_VS_PER_EVENT(Bound.AT_LEAST, 10),
    DRAIN_VS_PARSE_ONLY(Bound.AT_LEAST, 0.25),
    FRESHNESS_P50_VS_FLOOR(Bound.AT_MOST, 2.5),
    FRESHNESS_P99_VS_FLOOR(Bound.AT_MOST, 2.5),
    QUIET_P50_VS_FLOOR(Bound.AT_MOST, 2.5),
    LIKES_VS_BARE_JDBC(Bound.AT_LEAST, 0.5),
    LIKES_ONE_VS_SPREAD(Bound.AT_LEAST, 0.9),
    READS_VS_CONSTANT(Bound.AT_LEAST, 0.85),
    READS_VS_SQL(Bound.AT_LEAST, 20),
    IDLE_CPU(Bound.AT_MOST, 5),
    BACKLOG_VS_LIKES(Bound.AT_LEAST, 5),
    TENFOLD_VS_STANDARD(Bound.AT_LEAST, 0.7),
    BOARDS_VS_STANDARD(Bound.AT_LEAST, 0.7),
    HOT_ARTICLE_VS_STANDARD(Bound.AT_LEAST, 0.7),
    IDLE_TICK_MANY_VS_FEW(Bound.AT_MOST, 2),
    FANOUT_TENFOLD_TIME(Bound.AT_MOST, 12),
    DRAIN_VS_RELEASE(Bound.AT_LEAST, 0.8),
    RULES_VS_STANDARD(Bound.AT_LEAST, 0.5),
    REBUILD_VS_DRAIN(Bound.AT_LEAST, 1),
    EXCLUSIONS_SECONDS(Bound.AT_MOST, 30),
    TICK_SECONDS(Bound.UNDER, 2),
    HISTORY_BYTES_PER_EVENT(Bound.AT_MOST, 40),
    LONG_ARTICLE_RESTARTS(Bound.AT_MOST, 0),
    LONG_ARTICLE_UUID_RESTARTS(Bound.AT_MOST, 0),
    LARGE_BOARD_RESTARTS(Bound.AT_MOST, 0),
    POSTGRES_READ_VS_SNAPSHOT(Bound.AT_LEAST, 0.5),
    POSTGRES_READ_VS_TENTH(Bound.AT_LEAST, 0.7),
    POSTGRES_TABLES_VS_OUTBOX(Bound.AT_MOST, 1.5),
    MYSQL_READ_VS_SNAPSHOT(Bound.AT_LEAST, 0.5),
    MYSQL_READ_VS_TENTH(Bound.AT_LEAST, 0.7),
    MYSQL_TABLES_VS_OUTBOX(Bound.AT_MOST, 1.5),
    UUID_HISTORY_BYTES_PER_EVENT(Bound.NONE, 0),
    LIKES_VS_GROUPED_JDBC(Bound.NONE, 0);

    private enum Bound {
        AT_LEAST,
        AT_MOST,
        UNDER,
        NONE
    }

    private final Bound bound;
    private final double target;

    Ratio(Bound bound, double target) {
        this.bound = bound;
        this.target = target;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean hasTarget() {
        return bound != Bound.NONE;
    }

    String target() {
        String number = BigDecimal.valueOf(target).stripTrailingZeros().toPlainString();
        return switch (bound) {
            case AT_LEAST -> number + " or more";
            case AT_MOST -> target == 0 ? number : number + " or less";
            case UNDER -> "under " + number;
            case NONE -> "none";
        };
    }

    boolean isMetBy(double value) {
        return bound == Bound.UNDER ? value < target : margin(value) >= 1;
    }

    /** How many times better than its target the value is: below 1, it misses. */
    double margin(double value) {
        return value == target ? 1 : bound == Bound.AT_LEAST ? value / target : target / value;
    }
}
