package dev.hotboard.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.PostgresAccess;
import dev.hotboard.localstack.testing.TestServers;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** A new database on the tests' common servers, with an account that may do anything. */
record TestSite(String url, String user, String password) {
    static TestSite postgres(String... statements) {
        PostgresAccess access = TestServers.shared().newPostgresDatabase();
        return new TestSite(access.url(), access.user(), access.password()).run(statements);
    }

    static TestSite mysql(String... statements) {
        MySqlAccess access = TestServers.shared().newDatabase();
        return new TestSite(access.url(), access.user(), access.password()).run(statements);
    }

    /** The same database, as a new account without any right. */
    TestSite asNewUser() {
        String name = "reader_" + database();
        String secret = UUID.randomUUID().toString();
        run("CREATE USER " + name + (address().isPostgres() ? " PASSWORD '" : " IDENTIFIED BY '") + secret + "'");
        return new TestSite(url, name, secret);
    }

    String database() {
        return address().database();
    }

    SiteAddress address() {
        return SiteAddress.of(url, user, IllegalArgumentException::new);
    }

    TestSite run(String... statements) {
        try (Handle database = address().connect(password);
                Statement statement = database.getConnection().createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
            return this;
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    SourceFile file(String mapping) {
        return SourceFile.parse(("url: " + url + "\nuser: " + user + "\n" + mapping).getBytes(UTF_8));
    }

    SourceCheck.Result check(String mapping) {
        return SourceCheck.run(file(mapping), password);
    }

    List<Claim> claims(SourceFile file) {
        List<Claim> claims = new ArrayList<>();
        SourceRows.forEach(file, password, claims::add);
        return claims;
    }

    String init() {
        try (Handle database = address().connect(password)) {
            return FirstFile.of(address(), database).text(address());
        }
    }
}
