package dev.hotboard.bench.flink;

import java.util.Arrays;

/** The state of one article, as a POJO. */
public final class Tally {
    static final long DAY_MILLIS = 86_400_000;

    private static final double HALF_LIFE_MILLIS = 6 * 3_600_000;

    public long createdAt = Long.MAX_VALUE;
    public boolean deleted;
    public String title = "";
    public String board = "";
    /** Pairs of a day and its points. */
    public long[] days = {};
    /** The points, each faded to the job's start. */
    public double heat;

    void add(BoardEvent event, long start) {
        deleted |= event.kind == BoardEvent.DELETED;
        if (event.kind == BoardEvent.CREATED && event.at < createdAt) {
            createdAt = event.at;
            title = event.title;
            board = event.board;
        }
        if (event.points != 0) {
            heat += (double) event.points * Math.pow(2, (double) (event.at - start) / HALF_LIFE_MILLIS);
            int place = placeOf(Math.floorDiv(event.at, DAY_MILLIS));
            days[place + 1] += event.points;
        }
    }

    boolean isListable() {
        return !deleted && createdAt != Long.MAX_VALUE;
    }

    private int placeOf(long day) {
        for (int place = days.length - 2; place >= 0; place -= 2) {
            if (days[place] == day) {
                return place;
            }
        }
        days = Arrays.copyOf(days, days.length + 2);
        days[days.length - 2] = day;
        return days.length - 2;
    }
}
