package dev.hotboard.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Where a site's database is, and who connects to it. */
record SiteAddress(String url, String user, boolean isPostgres, String database) {
    private static final Pattern URL = Pattern.compile("jdbc:(postgresql|mysql)://[^/?,@()\\s]+/([^/?]+)(\\?.*)?");
    private static final Pattern PASSWORD = Pattern.compile("(?i)//[^/?]*@|[?&]password\\d?=");

    /** No message repeats the URL, which may hold a password by mistake. */
    static SiteAddress of(String url, String user, Function<String, ? extends RuntimeException> refusal) {
        if (PASSWORD.matcher(url).find()) {
            throw refusal.apply("the url must not hold a user or password; set HOTBOARD_SOURCE_PASSWORD");
        }
        Matcher parts = URL.matcher(url);
        boolean isPostgres = url.startsWith("jdbc:postgresql:");
        if (!parts.matches() || (isPostgres && org.postgresql.Driver.parseURL(url, null) == null)) {
            throw refusal.apply(
                    "the url must be like jdbc:postgresql://host:5432/forum or jdbc:mysql://host:3306/forum");
        }
        try {
            return new SiteAddress(url, user, isPostgres, java.net.URLDecoder.decode(parts.group(2), UTF_8));
        } catch (IllegalArgumentException malformed) {
            throw refusal.apply("a % in the url must be written as %25");
        }
    }

    String defaultSlot() {
        String name = "hotboard_" + database.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "_");
        return name.substring(0, Math.min(name.length(), 63));
    }

    Dialect dialect() {
        return isPostgres ? new PostgresDialect() : new MySqlDialect();
    }

    /** A connection that commits each statement, with times in UTC. */
    Handle connect(String password) {
        Properties login = new Properties();
        login.setProperty("user", user);
        login.setProperty("password", password);
        Dialect dialect = dialect();
        login.putAll(dialect.driverOptions());
        Handle handle = Jdbi.create(url, login).open();
        try {
            dialect.sessionSettings().forEach(handle::execute);
            return handle;
        } catch (RuntimeException failure) {
            handle.close();
            throw failure;
        }
    }
}
