package dev.hotboard.localstack.testing;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** A database's JDBC URL, which has no query part, and a superuser. Roles and slots are common to the whole server. */
public record PostgresAccess(String url, String user, String password) {
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url, user, password);
    }
}
