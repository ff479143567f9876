package dev.hotboard.board.article;

import dev.hotboard.board.Board;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import java.time.Duration;
import java.util.List;

/** Runs the openings, each job on its own thread, so that a silent Redis does not hold up the sweep of MySQL. */
public final class OpeningJobs implements AutoCloseable {
    private final List<PeriodicJob> jobs;

    public OpeningJobs(Board board, Openings openings) {
        Monitor monitor = board.monitor();
        ScheduleRefill refill = new ScheduleRefill(board, openings.schedule());
        this.jobs = List.of(
                PeriodicJob.start("openings", Duration.ofMillis(100), monitor, openings::openDue),
                PeriodicJob.start("openings-sweep", Duration.ofMillis(500), monitor, openings::openOverdue),
                PeriodicJob.start("openings-refill", Duration.ofSeconds(2), monitor, refill::run));
    }

    @Override
    public void close() {
        jobs.forEach(PeriodicJob::close);
    }
}
