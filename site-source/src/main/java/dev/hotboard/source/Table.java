package dev.hotboard.source;

import java.util.List;
import java.util.Optional;

/** @param key the columns of the primary key, in its order; empty if there is none */
record Table(TableName name, List<Column> columns, List<Column> key, long estimatedRows) {
    /** In another letter case too, if none has just that name. */
    Optional<Column> column(String wanted) {
        return Names.find(wanted, columns, Column::name);
    }
}
