package dev.hotboard.source;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** A database's log of changed rows, seen through one connection. A position in it is text that only it understands. */
interface ChangeLog {
    static ChangeLog of(SourceFile file, Handle database) {
        return file.address().isPostgres() ? new PostgresLog(file, database) : new MySqlLog(file, database);
    }

    /** Notes whatever would keep a change of these tables out of the log, or from Hotboard. */
    void check(List<MappedTable> tables, Findings findings);

    /** Whether every change after that position can still be had. */
    boolean reaches(String position);

    /** Ends the connection of an earlier reader, if it is reading on from that position. */
    void evict(String position);

    /** Lets the server drop what it keeps for Hotboard. */
    void release();

    /** The present position, from which the server keeps the log. */
    String begin();

    /** A position after all that is committed, which a running stream reaches even if nothing more is. */
    String end();

    boolean precedes(String position, String other);

    /** The bytes of log that the server keeps only for Hotboard. It also keeps them few while the tables are idle. */
    long tend();

    /** Whether the server is sending the log to somebody, as far as it tells. */
    boolean hasReader();

    ChangeStream follow(List<MappedTable> tables, String position, String password);
}
