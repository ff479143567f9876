package dev.hotboard.app.importer;

import dev.hotboard.events.AgeLimit;
import dev.hotboard.events.Event;
import dev.hotboard.ruleslog.Installation;
import dev.hotboard.ruleslog.RulesState;
import java.util.List;

/** Where an import goes. A failure is a {@code StartupException}. */
interface Destination extends AutoCloseable {
    /** The end of a dry run: it keeps nothing. */
    Destination NOWHERE = (events, haveRowIds) -> {};

    /**
     * Returns once the events are safe.
     *
     * @param haveRowIds whether their ids are {@linkplain EventPublisher#ROW_ID those of a table's rows}
     */
    void send(List<Event> events, boolean haveRowIds);

    /** The rules and settings of its rankers. */
    default RulesState rules() {
        return RulesState.EMPTY;
    }

    /** How far back the rankers keep single events. Until a later one has started, the first release's retention is all. */
    default AgeLimit history() {
        Installation installation = rules().installation();
        Installation.Released released = installation == null ? null : installation.released();
        return released != null && rules().settings().isEmpty()
                ? AgeLimit.retention(released.retentionDays())
                : AgeLimit.history(rules().historyDays());
    }

    @Override
    default void close() {}
}
