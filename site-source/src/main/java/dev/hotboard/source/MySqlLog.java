package dev.hotboard.source;

import dev.hotboard.plumbing.sql.MySqlLogin;
import java.util.Comparator;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** MySQL's binlog, which the server keeps for a set time whoever reads it. A position is {@code file:offset}. */
final class MySqlLog implements ChangeLog {
    private final SourceFile file;
    private final Handle database;

    MySqlLog(SourceFile file, Handle database) {
        this.file = file;
        this.database = database;
    }

    @Override
    public void check(List<MappedTable> tables, Findings findings) {
        new MySqlRequirements(database, findings).check(tables);
    }

    @Override
    public boolean reaches(String position) {
        return Values.of(database.select("SHOW BINARY LOGS")).stream()
                .anyMatch(log ->
                        log.text("log_name").equals(fileOf(position)) && log.number("file_size") >= offsetOf(position));
    }

    @Override
    public void evict(String position) {
        // Any number of readers can share the binlog.
    }

    @Override
    public void release() {
        // The server keeps nothing for a reader.
    }

    @Override
    public String begin() {
        return end();
    }

    @Override
    public boolean precedes(String position, String other) {
        return Comparator.comparingInt((String place) -> fileOf(place).length())
                        .thenComparing(MySqlLog::fileOf)
                        .thenComparingLong(MySqlLog::offsetOf)
                        .compare(position, other)
                < 0;
    }

    @Override
    public String end() {
        Values end = Values.of(database.select("SHOW BINARY LOG STATUS")).get(0);
        return end.text("file") + ":" + end.number("position");
    }

    @Override
    public long tend() {
        return 0;
    }

    @Override
    public boolean hasReader() {
        return true;
    }

    @Override
    public ChangeStream follow(List<MappedTable> tables, String position, String password) {
        MySqlLogin login = new MySqlLogin(file.address().url(), file.address().user(), password);
        return new MySqlStream(login, tables, Cascade.into(tables, database), position);
    }

    static String fileOf(String position) {
        return position.substring(0, position.lastIndexOf(':'));
    }

    static long offsetOf(String position) {
        return Long.parseLong(position.substring(position.lastIndexOf(':') + 1));
    }
}
