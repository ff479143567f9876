package dev.hotboard.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a signal is counted.
 *
 * @param source the signal in the events
 * @param countsWriter whether the events of the article's own writer count
 * @param perUser the most that one user gives one article; null for no limit
 */
record SignalRule(
        String source, boolean countsWriter, @Nullable Long perUser) {
    static final String LIKES = "likes";
    static final String COMMENTS = "comments";
    static final String VIEWS = "views";
    static final List<String> BUILT_IN = List.of(LIKES, COMMENTS, VIEWS);

    /** One article's steps of the source, with what each is worth under this rule. */
    List<Step> apply(List<Step> steps, @Nullable String writerId) {
        List<Step> kept = steps.stream()
                .filter(step -> countsWriter || writerId == null || !writerId.equals(step.userId()))
                .toList();
        return perUser == null ? kept : capped(kept, perUser);
    }

    private static List<Step> capped(List<Step> steps, long most) {
        Map<String, Long> totals = new HashMap<>();
        List<Step> capped = new ArrayList<>();
        for (Step step : steps.stream().sorted(Step.BY_TIME).toList()) {
            if (step.userId() == null) {
                capped.add(step);
            } else {
                long total = totals.merge(step.userId(), step.count(), Long::sum);
                capped.add(step.withCount(clamp(total, most) - clamp(total - step.count(), most)));
            }
        }
        return capped;
    }

    private static long clamp(long total, long most) {
        return Math.min(most, Math.max(0, total));
    }
}
