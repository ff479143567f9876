package dev.hotboard.board.article;

import dev.hotboard.board.Board;
import java.time.Instant;
import java.util.List;

/**
 * Brings the schedule back in line with MySQL after a loss, a rollback or a crash before the entry was added. Each run
 * checks the next batch of READY articles, round and round, and goes on for as long as it finds entries to mend.
 */
final class ScheduleRefill {
    private static final int BATCH = 1_000;
    private static final Instant END_OF_TIME = Instant.parse("9999-01-01T00:00:00Z");

    private final Board board;
    private final Schedule schedule;
    private Due position = Due.BEFORE_ALL;

    ScheduleRefill(Board board, Schedule schedule) {
        this.board = board;
        this.schedule = schedule;
    }

    void run() {
        boolean goOn;
        do {
            Due after = position;
            List<Due> batch = board.read(sql -> new ArticleTable(sql).ready(after, END_OF_TIME, BATCH));
            goOn = schedule.add(batch) > 0 || (batch.isEmpty() && !after.equals(Due.BEFORE_ALL));
            position = batch.size() < BATCH ? Due.BEFORE_ALL : batch.get(BATCH - 1);
        } while (goOn);
    }
}
