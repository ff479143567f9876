package dev.hotboard.bench.workload;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Checks lists in growing batches, and goes on from the batch that was wrong last time. */
final class InOrder<T> {
    private static final int MOST_AT_ONCE = 256;

    private final List<T> lists;
    private final Function<List<T>, Optional<String>> faultIn;
    private int confirmed;

    InOrder(List<T> lists, Function<List<T>, Optional<String>> faultIn) {
        this.lists = lists;
        this.faultIn = faultIn;
    }

    InOrder<T> anew() {
        return new InOrder<>(lists, faultIn);
    }

    Optional<String> fault() {
        for (int step = 1; confirmed < lists.size(); step = Math.min(2 * step, MOST_AT_ONCE)) {
            int to = Math.min(confirmed + step, lists.size());
            Optional<String> fault = faultIn.apply(lists.subList(confirmed, to));
            if (fault.isPresent()) {
                return fault;
            }
            confirmed = to;
        }
        return Optional.empty();
    }
}
