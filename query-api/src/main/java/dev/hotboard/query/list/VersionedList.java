package dev.hotboard.query.list;

import dev.hotboard.projection.StoredList;

/** A stored list with its version, which takes a pass over its bytes to compute. */
record VersionedList(StoredList stored, long version) {
    static VersionedList of(StoredList stored) {
        return new VersionedList(stored, stored.version());
    }
}
