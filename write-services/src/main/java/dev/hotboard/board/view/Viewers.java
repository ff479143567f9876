package dev.hotboard.board.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.http.Caller;
import io.javalin.http.Context;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Names a request's viewer alike on every instance, without keeping anybody's address. */
final class Viewers {
    private static final String HMAC = "HmacSHA256";
    private static final int KEPT_BYTES = 16;

    private final byte[] salt;

    Viewers(String secret) {
        // Derived, so that nothing a client sends is ever signed with the key of the tokens.
        this.salt = hmac(secret.getBytes(UTF_8), "hotboard anonymous viewers");
    }

    String of(Context request) {
        return Caller.optionalUserId(request)
                .map(id -> "u" + id)
                .orElseGet(() -> "a" + HexFormat.of().formatHex(hmac(salt, Caller.address(request)), 0, KEPT_BYTES));
    }

    private static byte[] hmac(byte[] key, String message) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(key, HMAC));
            return mac.doFinal(message.getBytes(UTF_8));
        } catch (GeneralSecurityException inEveryJdk) {
            throw new IllegalStateException(inEveryJdk);
        }
    }
}
