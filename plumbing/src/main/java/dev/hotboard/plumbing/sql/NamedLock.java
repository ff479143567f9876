package dev.hotboard.plumbing.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jdbi.v3.core.Handle;

/** One of MySQL's named locks, for one purpose in the session's database. It ends with the session. */
public final class NamedLock {
    private NamedLock() {}

    /** Returns whether the lock was had in time. A negative time waits for ever. */
    public static boolean acquire(Handle session, String purpose, int timeoutSeconds) {
        String database =
                session.select("SELECT DATABASE()").mapTo(String.class).one();
        return session.select("SELECT GET_LOCK(?, ?) <=> 1", name(purpose, database), timeoutSeconds)
                .mapTo(boolean.class)
                .one();
    }

    /** Every version must arrive at the same name, of at most 64 characters. MySQL 9.6 has no MD5() of its own. */
    private static String name(String purpose, String database) {
        try {
            byte[] digest = MessageDigest.getInstance("MD5").digest(database.getBytes(UTF_8));
            return "hotboard-" + purpose + "-" + HexFormat.of().formatHex(digest);
        } catch (NoSuchAlgorithmException inEveryJdk) {
            throw new IllegalStateException(inEveryJdk);
        }
    }
}
