package dev.hotboard.query.list;

import dev.hotboard.projection.StoredList;

/** A stored list with its version, which takes a pass over its bytes to compute. */
record Reading(StoredList stored, long version) {
    static Reading of(StoredList stored) {
        return new Reading(stored, stored.version());
    }
}
