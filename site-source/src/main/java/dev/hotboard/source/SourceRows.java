package dev.hotboard.source;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import java.sql.SQLException;
import java.util.function.Consumer;

/** Reads a site's tables straight from its database, for a recount that does not rest on the reader's copy. */
public final class SourceRows {
    private SourceRows() {}

    /**
     * Reports what each row claims, with those that lie in the future.
     *
     * @throws StartupException if the database cannot be read, or does not fit the file
     */
    public static void forEach(SourceFile file, String password, Consumer<Claim> action) {
        ConnectionFault.explained(file.address(), password, database -> {
            Inspection inspection = Inspection.ofTables(file, database);
            inspection.findings().faults().stream().findFirst().ifPresent(fault -> {
                throw new StartupException(fault.replace("\n ", ""));
            });
            for (MappedTable table : inspection.tables()) {
                TableScan scan = new TableScan(file.address().dialect(), table);
                try {
                    while (!scan.isDone()) {
                        scan.next(database).forEach(row -> table.claimsOf(row).forEach(action));
                    }
                } catch (SQLException failure) {
                    throw new StartupException("Cannot read " + table.name() + ": " + Causes.summary(failure), failure);
                }
            }
            return inspection;
        });
    }
}
