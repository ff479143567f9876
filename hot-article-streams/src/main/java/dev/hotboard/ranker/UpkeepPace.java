package dev.hotboard.ranker;

/**
 * Shares one stream thread between its events and its partitions' upkeep: half each while events keep coming, and all for
 * the upkeep otherwise. Kafka Streams takes fewer records at a time after each burst, so bursts with no pause between them
 * would let only one record through each. Times are the system's, in milliseconds.
 */
final class UpkeepPace {
    /** With no record for this long, none is waiting. */
    static final long QUIET_MS = 10;

    private long lastRecord;
    private long eventsTurnEnds;

    void noteRecord(long now) {
        lastRecord = now;
    }

    void noteBurst(long start, long length) {
        eventsTurnEnds = Math.max(eventsTurnEnds, start + length) + length;
    }

    boolean allowsBurst(long now) {
        if (now - lastRecord > QUIET_MS) {
            eventsTurnEnds = 0;
        }
        return now >= eventsTurnEnds;
    }
}
