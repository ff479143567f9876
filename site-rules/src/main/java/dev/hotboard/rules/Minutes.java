package dev.hotboard.rules;

import java.time.Instant;

/** Whole minutes since 1970, the unit of every {@code asOf}. */
public final class Minutes {
    private static final long MILLIS = 60_000;

    private Minutes() {}

    public static long of(Instant instant) {
        return of(instant.toEpochMilli());
    }

    public static Instant toInstant(long minute) {
        return Instant.ofEpochMilli(toMillis(minute));
    }

    static long of(long millis) {
        return Math.floorDiv(millis, MILLIS);
    }

    static long toMillis(long minute) {
        return minute * MILLIS;
    }
}
