package dev.hotboard.localstack;

/** What a server promises about writes it has acknowledged. */
public enum Durability {
    /** MySQL and PostgreSQL sync each commit and Redis keeps an append-only log. */
    DURABLE,
    /** For tests: nothing is synced, and Redis saves only when told to or when it stops. */
    RELAXED
}
