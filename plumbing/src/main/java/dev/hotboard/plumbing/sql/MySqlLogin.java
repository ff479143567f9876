package dev.hotboard.plumbing.sql;

/** Where MySQL is, as a JDBC URL that names the database, and who connects. For an outbox it may be PostgreSQL. */
public record MySqlLogin(String url, String user, String password) {
    public boolean isPostgres() {
        return url.startsWith("jdbc:postgresql:");
    }

    @Override
    public String toString() {
        return "MySqlLogin[" + user + "]";
    }
}
