package dev.hotboard.ranking;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The ways to rank articles.
 *
 * @deprecated It knows only the four built-in rankings. The HTTP API serves all of a site's.
 */
@Deprecated
public enum Ranking {
    /** The articles created on a date, by that date's events. */
    DAILY,
    /** Any article, by a date's events. */
    ACTIVE,
    /** Any article, by the events of an ISO week. */
    WEEKLY,
    /** Any article, by all its events, whose points fade with age. */
    TRENDING;

    private final String label = name().toLowerCase(Locale.ROOT);

    public static Optional<Ranking> labelled(String label) {
        return Arrays.stream(values())
                .filter(ranking -> ranking.label.equals(label))
                .findAny();
    }

    /** The name in routes and keys. */
    public String label() {
        return label;
    }

    public boolean isDated() {
        return this != TRENDING;
    }
}
