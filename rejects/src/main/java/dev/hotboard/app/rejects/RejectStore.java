package dev.hotboard.app.rejects;

import java.util.Optional;
import java.util.function.Consumer;

/** A place where rejects wait for an operator. An id picks one of them, and no id picks all. */
interface RejectStore extends AutoCloseable {
    void list(Optional<String> id, Consumer<Reject> visitor);

    /** Hands the rejects to the pipeline again and removes them here. Returns how many. */
    long retry(Optional<String> id);

    /** Returns how many. */
    long drop(Optional<String> id);

    @Override
    void close();
}
