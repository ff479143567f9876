package dev.hotboard.board.article;

import dev.hotboard.board.Board;
import dev.hotboard.board.Change;
import dev.hotboard.plumbing.http.Params;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import redis.clients.jedis.UnifiedJedis;

/** Opens scheduled articles. The row lock decides which instance does, so any number may run these ticks at once. */
public final class Openings {
    private static final int BATCH = 200;

    /** How long a due article is left to {@link #openDue}. */
    private static final Duration GRACE = Duration.ofMillis(300);

    /** An opening this close to its plan is dated as planned. */
    private static final Duration ON_TIME = Duration.ofSeconds(2);

    private record Outcome(int opened, List<Due> postponed) {}

    private final Board board;
    private final Schedule schedule;
    private final ZoneId zone;
    private final Counter bySchedule;
    private final Counter bySweep;

    /** The zone is that of the lists' dates. */
    public Openings(Board board, UnifiedJedis redis, ZoneId zone) {
        this.board = board;
        this.schedule = new Schedule(redis);
        this.zone = zone;
        this.bySchedule = board.monitor().meters().counter("hotboard.articles.opened", "path", "schedule");
        this.bySweep = board.monitor().meters().counter("hotboard.articles.opened", "path", "sweep");
    }

    Schedule schedule() {
        return schedule;
    }

    /** One tick: opens what {@code event:open} says is due. With nothing due it is one Redis command and no SQL. */
    public void openDue() {
        List<String> due;
        do {
            Instant now = board.now();
            due = schedule.due(now, BATCH);
            if (!due.isEmpty()) {
                Outcome outcome = open(due.stream()
                        .flatMap(id -> Params.positiveLong(id).stream())
                        .toList());
                bySchedule.increment(outcome.opened());
                schedule.remove(due);
                schedule.add(outcome.postponed());
            }
        } while (due.size() == BATCH);
    }

    /** Opens what Redis has missed, from the overdue end of an index. */
    public void openOverdue() {
        List<Due> overdue;
        do {
            Instant limit = board.now().minus(GRACE);
            overdue = board.read(sql -> new ArticleTable(sql).ready(Due.BEFORE_ALL, limit, BATCH));
            bySweep.increment(
                    open(overdue.stream().map(Due::articleId).toList()).opened());
        } while (overdue.size() == BATCH);
    }

    private Outcome open(List<Long> ids) {
        return ids.isEmpty() ? new Outcome(0, List.of()) : board.write(change -> open(change, ids));
    }

    private Outcome open(Change change, List<Long> ids) {
        ArticleTable table = new ArticleTable(change.sql());
        List<ArticleRow> ready = table.lockReady(ids);
        List<Due> postponed = new ArrayList<>();
        for (ArticleRow row : ready) {
            if (row.createdAt().isAfter(change.now())) {
                postponed.add(new Due(row.id(), row.createdAt()));
            } else {
                Instant at = openingTime(row.createdAt(), change.now());
                table.open(row.id(), at);
                change.emitCreation(row.id(), at, row.creation(true));
            }
        }
        return new Outcome(ready.size() - postponed.size(), postponed);
    }

    /** A late article is dated when it really opens: on an earlier day it could never earn a point in {@code daily}. */
    private Instant openingTime(Instant planned, Instant now) {
        boolean sameDay = LocalDate.ofInstant(planned, zone).equals(LocalDate.ofInstant(now, zone));
        return sameDay && now.isBefore(planned.plus(ON_TIME)) ? planned : now;
    }
}
