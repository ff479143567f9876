package dev.hotboard.rules;

import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One ranking of a site's rules.
 *
 * @param articles the window in which listed articles were created
 * @param events the window in which events count
 * @param above listed are finite scores above it
 * @param size how deep a list goes
 * @param by what has lists of its own, beside the site
 * @param keep how long a dated list is served after its last day
 */
record RankingRule(
        String name,
        String title,
        Formula score,
        Window articles,
        Window events,
        @Nullable Duration halfLife,
        double above,
        int size,
        Set<Dimension> by,
        @Nullable Variety variety,
        Duration keep) {
    /** Going down the order, an article is skipped if its writer or board has {@code max} already. */
    record Variety(Dimension per, int max) {}

    boolean isDated() {
        return articles instanceof Window.Calendar || events instanceof Window.Calendar;
    }
}
