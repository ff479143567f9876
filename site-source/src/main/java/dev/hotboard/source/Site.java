package dev.hotboard.source;

import org.jdbi.v3.core.Handle;

/** A source's file, with the password that opens its database. */
record Site(SourceFile file, String password) {
    Handle connect() {
        return file.address().connect(password);
    }

    @Override
    public String toString() {
        return "Site[" + file.address().database() + "]";
    }
}
