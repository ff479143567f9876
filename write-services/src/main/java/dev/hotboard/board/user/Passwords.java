package dev.hotboard.board.user;

import static java.nio.charset.StandardCharsets.UTF_8;

import at.favre.lib.crypto.bcrypt.BCrypt;
import dev.hotboard.plumbing.http.Problem;
import java.util.Optional;
import java.util.UUID;

/** Hashes and checks passwords with BCrypt, and refuses those that it would not tell apart. */
final class Passwords {
    private static final int COST = 10;
    private static final int MIN_LENGTH = 8;
    private static final int MAX_BYTES = 72;

    /** Checked when there is no account, so that the answer takes as long. */
    private final String decoy = hash(UUID.randomUUID().toString());

    /** The password, or a 400 if no account may have it. */
    static String checked(String password) {
        if (password.codePointCount(0, password.length()) < MIN_LENGTH) {
            throw Problem.badRequest("password must be at least " + MIN_LENGTH + " characters.");
        }
        if (!fitsBcrypt(password)) {
            throw Problem.badRequest("password must be at most " + MAX_BYTES + " bytes in UTF-8, with no NUL.");
        }
        return password;
    }

    static String hash(String password) {
        return BCrypt.withDefaults().hashToString(COST, checked(password).toCharArray());
    }

    boolean matches(String password, Optional<String> hash) {
        return fitsBcrypt(password)
                && BCrypt.verifyer().verify(password.toCharArray(), hash.orElse(decoy)).verified
                && hash.isPresent();
    }

    /** BCrypt repeats a password with a NUL between until it has 72 bytes, and reads no more. */
    static boolean fitsBcrypt(String password) {
        return password.getBytes(UTF_8).length <= MAX_BYTES && password.indexOf('\0') < 0;
    }
}
