package dev.hotboard.bench.report;

import java.math.BigDecimal;
import java.util.Locale;

/** The ratios, each with its target. */
public enum Ratio {
    DRAIN_VS_FLINK(Bound.AT_LEAST, 1.5),
    DRAIN_VS_PER_EVENT(Bound.AT_LEAST, 10),
    DRAIN_VS_PARSE_ONLY(Bound.AT_LEAST, 0.25),
    FRESHNESS_P99_VS_FLOOR(Bound.AT_MOST, 4),
    LIKES_VS_BARE_JDBC(Bound.AT_LEAST, 0.5),
    LIKES_ONE_VS_SPREAD(Bound.AT_LEAST, 0.9),
    READS_VS_CONSTANT(Bound.AT_LEAST, 0.7),
    BACKLOG_VS_LIKES(Bound.AT_LEAST, 5),
    TENFOLD_VS_STANDARD(Bound.AT_LEAST, 0.7),
    BOARDS_VS_STANDARD(Bound.AT_LEAST, 0.7),
    HOT_ARTICLE_VS_STANDARD(Bound.AT_LEAST, 0.7),
    IDLE_TICK_MANY_VS_FEW(Bound.AT_MOST, 2),
    FANOUT_TENFOLD_TIME(Bound.AT_MOST, 12),
    UUID_DRAIN_VS_FLINK(Bound.NONE, 0),
    LOG_DRAIN_VS_FLINK(Bound.NONE, 0);

    private enum Bound {
        AT_LEAST,
        AT_MOST,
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
        return BigDecimal.valueOf(target).stripTrailingZeros().toPlainString()
                + (bound == Bound.AT_MOST ? " or less" : " or more");
    }

    /** How many times better than its target the value is: below 1, it misses. */
    double margin(double value) {
        return bound == Bound.AT_MOST ? target / value : value / target;
    }
}
