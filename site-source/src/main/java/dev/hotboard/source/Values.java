package dev.hotboard.source;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jdbi.v3.core.statement.Query;

/** One row of a query of the catalog, by the lower-case names of its columns. */
record Values(Map<String, Object> row) {
    static List<Values> of(Query query) {
        return query.mapToMap().map(Values::new).list();
    }

    /** Empty for NULL. */
    String text(String name) {
        return Objects.toString(row.get(name), "");
    }

    long number(String name) {
        return Long.parseLong(text(name));
    }

    boolean flag(String name) {
        return Boolean.TRUE.equals(row.get(name));
    }
}
