package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Keeps apart imported rows of different tables that have the same row id. The first keeps the id, so that it is still a repeat
 * of the same event from any other way in. A row that cannot be the same event gets a spare id instead.
 */
final class RowIds {
    private RowIds() {}

    /** Takes and returns arrivals that are sorted by id. */
    static List<PendingEvents.Arrival> settle(List<PendingEvents.Arrival> arrivals, ArticleHistory history) {
        if (arrivals.stream().noneMatch(PendingEvents.Arrival::hasRowId)) {
            return arrivals;
        }
        // A row that has had its spare id keeps it, even if the first has since been erased or replaced.
        Set<PackedId> sparesHeld = arrivals.stream()
                .filter(PendingEvents.Arrival::hasRowId)
                .map(arrival -> spareIdOf(arrival.step()))
                .sorted()
                .filter(spare -> history.stepWith(spare) != null)
                .collect(Collectors.toSet());
        List<PendingEvents.Arrival> settled = new ArrayList<>(arrivals.size());
        Step holder = null;
        for (PendingEvents.Arrival arrival : arrivals) {
            Step step = arrival.step();
            if (holder == null || !holder.id().equals(step.id())) {
                holder = history.stepWith(step.id());
            }
            boolean yields = arrival.hasRowId()
                    && ((holder != null && !kindOf(holder).equals(kindOf(step)))
                            || (!sparesHeld.isEmpty() && sparesHeld.contains(spareIdOf(step))));
            holder = holder == null && !yields ? step : holder;
            settled.add(yields ? withSpareId(arrival) : arrival);
        }
        settled.sort(Comparator.comparing(PendingEvents.Arrival::step, Step.BY_ID));
        return settled;
    }

    /** What two copies of one event share, even if their times were read in different zones. */
    private static String kindOf(Step step) {
        return step.signal() == null ? "@" + step.occurredAt() : (step.count() < 0 ? '-' : '+') + step.signal();
    }

    /** It is stored, so the recipe must never change. */
    private static PackedId spareIdOf(Step step) {
        return PackedId.of(UUID.nameUUIDFromBytes((kindOf(step) + ' ' + step.id()).getBytes(UTF_8))
                .toString());
    }

    private static PendingEvents.Arrival withSpareId(PendingEvents.Arrival arrival) {
        Step step = arrival.step();
        Event event = arrival.event();
        PackedId id = spareIdOf(step);
        return new PendingEvents.Arrival(
                new Step(
                        id, step.occurredAt(), step.countsAt(), step.signal(), step.count(), step.userId(), step.key()),
                event == null
                        ? null
                        : new Event(
                                id.toString(), event.type(), event.articleId(), event.occurredAt(), event.payload()),
                false);
    }
}
