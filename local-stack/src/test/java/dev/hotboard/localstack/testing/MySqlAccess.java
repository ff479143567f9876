package dev.hotboard.localstack.testing;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** A database's JDBC URL, which has no query part, and an account with every right on its server. */
public record MySqlAccess(String url, String user, String password) {
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url, user, password);
    }
}
