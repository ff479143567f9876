package dev.hotboard.app.gateway;

import static dev.hotboard.app.settings.SettingsCatalog.ADMIN_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.INGEST_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.JWT_SECRET;
import static dev.hotboard.app.settings.SettingsCatalog.READ_TOKEN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.app.settings.Setting;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.Optional;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.jspecify.annotations.Nullable;

/** Reads who a request is from out of its headers. Each refusal is a 401 that says why. */
final class Credentials {
    static final String USER_ID = "X-User-Id";
    static final String GATEWAY_PROOF = Caller.GATEWAY_PROOF;
    private static final String BEARER = "Bearer ";

    private final Settings settings;
    private final Optional<UserTokens> tokens;
    private final Optional<String> proof;
    private final boolean listsArePrivate;

    Credentials(Settings settings, Clock clock) {
        this.settings = settings;
        this.listsArePrivate = settings.find(READ_TOKEN).isPresent();
        this.tokens = settings.find(JWT_SECRET).map(secret -> new UserTokens(settings, clock));
        this.proof = tokens.map(UserTokens::gatewayProof);
    }

    boolean knowsUsers() {
        return tokens.isPresent();
    }

    String gatewayProof() {
        return proof.orElseThrow();
    }

    boolean isFromGateway(HttpFields headers) {
        return proof.isPresent() && matches(proof.get(), headers.get(GATEWAY_PROOF));
    }

    /** The user whom a gateway vouches for. */
    Optional<Long> forwardedUser(HttpFields headers) {
        String userId = headers.get(USER_ID);
        if (userId == null) {
            return Optional.empty();
        }
        if (!isFromGateway(headers)) {
            throw Problem.unauthorized(USER_ID + " is taken only from the gateway.");
        }
        return Params.positiveLong(userId);
    }

    long user(HttpFields headers) {
        String token = bearer(headers);
        return tokens.orElseThrow(() -> notSet(JWT_SECRET)).verify(token);
    }

    /** Nobody if there is no token; a wrong token is still refused. */
    Optional<Long> userIfAny(HttpFields headers) {
        return headers.contains(HttpHeader.AUTHORIZATION) ? Optional.of(user(headers)) : Optional.empty();
    }

    /** For public reads, which a stale token must not spoil. */
    Optional<Long> userIfValid(HttpFields headers) {
        try {
            return userIfAny(headers);
        } catch (Problem invalid) {
            return Optional.empty();
        }
    }

    boolean isAdmin(HttpFields headers) {
        return settings.find(ADMIN_TOKEN)
                .filter(token -> matches(token, bearerIfAny(headers)))
                .isPresent();
    }

    void requireAdmin(HttpFields headers) {
        require(ADMIN_TOKEN, headers);
    }

    void requireReader(HttpFields headers) {
        if (listsArePrivate && !isAdmin(headers)) {
            require(READ_TOKEN, headers);
        }
    }

    void requireIngest(HttpFields headers) {
        require(INGEST_TOKEN, headers);
    }

    private void require(Setting<String> token, HttpFields headers) {
        String given = bearer(headers);
        if (!matches(settings.find(token).orElseThrow(() -> notSet(token)), given)) {
            throw Problem.unauthorized("The bearer token is not " + token.name() + ".");
        }
    }

    private static String bearer(HttpFields headers) {
        String token = bearerIfAny(headers);
        if (token == null) {
            throw Problem.unauthorized("This route needs the header Authorization: Bearer and a token.");
        }
        return token;
    }

    private static @Nullable String bearerIfAny(HttpFields headers) {
        String header = headers.get(HttpHeader.AUTHORIZATION);
        return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? header.substring(BEARER.length()).strip()
                : null;
    }

    private static boolean matches(String secret, @Nullable String given) {
        return given != null && MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    private static Problem notSet(Setting<String> secret) {
        return Problem.unauthorized("This instance has no " + secret.name() + " to check the token against.");
    }
}
