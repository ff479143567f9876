package dev.hotboard.ranker;

import java.time.Instant;

/** Work on a partition that is done in steps, each short enough for events to be counted in between. */
interface Chore {
    /** Takes one step, and tells whether there was anything to do. */
    boolean step(Instant now);
}
