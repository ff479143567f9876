package dev.hotboard.events;

/** The names of one installation's Kafka topics and consumer groups, which all start with its prefix. */
public record Topics(String prefix) {
    /** Events as JSON, keyed by article id. */
    public String events() {
        return named("events");
    }

    /** Records that could not be used, each with its reason in a header. */
    public String deadLetters() {
        return named("dead-letters");
    }

    public String named(String name) {
        return prefix + "." + name;
    }
}
