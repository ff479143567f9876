package dev.hotboard.plumbing.sql;

/** Where MySQL is, as a JDBC URL that names the database, and who connects. */
public record MySqlLogin(String url, String user, String password) {
    @Override
    public String toString() {
        return "MySqlLogin[" + user + "]";
    }
}
