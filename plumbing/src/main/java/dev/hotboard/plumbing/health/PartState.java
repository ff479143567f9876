package dev.hotboard.plumbing.health;

/** The state of one part of a process. The detail is public, so it holds no secret. */
public record PartState(Status status, String detail) {
    /** From best to worst. A process is ready while no part is worse than degraded. */
    public enum Status {
        UP,
        DEGRADED,
        STARTING,
        DOWN
    }

    public static PartState up(String detail) {
        return new PartState(Status.UP, detail);
    }

    /** The work still gets done, more slowly or by another path. */
    public static PartState degraded(String detail) {
        return new PartState(Status.DEGRADED, detail);
    }

    public static PartState starting(String detail) {
        return new PartState(Status.STARTING, detail);
    }

    public static PartState down(String detail) {
        return new PartState(Status.DOWN, detail);
    }
}
