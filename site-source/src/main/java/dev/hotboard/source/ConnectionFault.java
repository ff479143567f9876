package dev.hotboard.source;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/** Why a site's database could not be used, in words that say what to do. */
record ConnectionFault(SiteAddress address, RuntimeException failure) {
    private static final int MYSQL_NO_ACCESS_TO_DATABASE = 1044;
    private static final int MYSQL_NO_SUCH_DATABASE = 1049;

    /** Runs a command's work on the site's database. */
    static <T> T explained(SiteAddress address, String password, Function<Handle, T> work) {
        try (Handle database = address.connect(password)) {
            return work.apply(database);
        } catch (JdbiException failure) {
            throw new StartupException(
                    new ConnectionFault(address, failure).message().replace("\n ", ""), failure);
        }
    }

    /** No answer, or that of a server that is starting or stopping. */
    boolean isOutage() {
        return !isLoginRefused() && (state().startsWith("08") || state().startsWith("57P"));
    }

    /** PostgreSQL's driver files a missing password under a refused connection. */
    private boolean isLoginRefused() {
        return state().startsWith("28") || (address.isPostgres() && state().equals("08004"));
    }

    String message() {
        String cause = Causes.summary(failure).replaceFirst("\\.$", "") + ".";
        Dialect dialect = address.dialect();
        String database = dialect.quote(address.database());
        String user = dialect.quote(address.user());
        int code = sql().map(SQLException::getErrorCode).orElse(0);
        Findings findings = new Findings();
        if (isLoginRefused()) {
            findings.fault(
                    "The database refuses the login: " + cause + " Check the user, and HOTBOARD_SOURCE_PASSWORD.");
        } else if (isOutage()) {
            findings.fault("The database does not answer: " + cause + " Check the host and port in the url.");
        } else if (state().equals("3D000") || code == MYSQL_NO_SUCH_DATABASE) {
            findings.fault("There is no database " + Text.quote(address.database()) + ". Check the end of the url.");
        } else if (code == MYSQL_NO_ACCESS_TO_DATABASE) {
            findings.fault(
                    "The user may not use the database, or there is none of that name. Allow it, with the account's host:",
                    "GRANT SELECT ON " + database + ".* TO " + user + "@'%';");
        } else if (state().equals("42501") && failure instanceof ConnectionException) {
            findings.fault(
                    "The user may not connect to the database. Allow it:",
                    "GRANT CONNECT ON DATABASE " + database + " TO " + user + ";");
        } else {
            findings.fault("The database answers: " + cause);
        }
        return findings.faults().get(0);
    }

    private String state() {
        return sql().map(SQLException::getSQLState).orElse("");
    }

    private Optional<SQLException> sql() {
        return Causes.of(failure).stream()
                .filter(SQLException.class::isInstance)
                .map(SQLException.class::cast)
                .findFirst();
    }
}
