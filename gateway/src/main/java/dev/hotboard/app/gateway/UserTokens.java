package dev.hotboard.app.gateway;

import com.auth0.jwt.JWT;
import com.auth0.jwt.JWTVerifier.BaseVerification;
import com.auth0.jwt.algorithms.Algorithm;
import com.auth0.jwt.exceptions.SignatureVerificationException;
import com.auth0.jwt.exceptions.TokenExpiredException;
import com.auth0.jwt.interfaces.DecodedJWT;
import com.auth0.jwt.interfaces.JWTVerifier;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Objects;

/** Issues and checks users' HS256 tokens. */
public final class UserTokens {
    private final Algorithm algorithm;
    private final JWTVerifier verifier;
    private final Duration lifetime;
    private final Clock clock;

    public UserTokens(Settings settings, Clock clock) {
        this.algorithm = Algorithm.HMAC256(settings.get(SettingsCatalog.JWT_SECRET));
        // A site's own login may run on a clock that is a little ahead of ours.
        this.verifier =
                ((BaseVerification) JWT.require(algorithm).ignoreIssuedAt().acceptNotBefore(60)).build(clock);
        this.lifetime = settings.get(SettingsCatalog.TOKEN_LIFETIME);
        this.clock = clock;
    }

    public String issue(long userId) {
        return JWT.create()
                .withSubject(Long.toString(userId))
                .withIssuedAt(clock.instant())
                .withExpiresAt(clock.instant().plus(lifetime))
                .sign(algorithm);
    }

    /** The user's id, or a 401 that says what is wrong with the token. */
    long verify(String token) {
        DecodedJWT claims = claimsOf(token);
        if (claims.getExpiresAtAsInstant() == null) {
            throw Problem.unauthorized("The token has no exp claim.");
        }
        return Params.positiveLong(Objects.toString(claims.getSubject(), ""))
                .orElseThrow(() -> Problem.unauthorized("The token's sub must be a positive 64-bit user id."));
    }

    private DecodedJWT claimsOf(String token) {
        try {
            return verifier.verify(token);
        } catch (TokenExpiredException expired) {
            throw Problem.unauthorized("The token has expired.");
        } catch (SignatureVerificationException forged) {
            throw Problem.unauthorized("The token's signature is wrong.");
        } catch (RuntimeException malformed) {
            // The library meets some malformed tokens, such as one whose header is null, with whatever Java throws.
            throw Problem.unauthorized("The token is not an HS256 JWT that is valid now.");
        }
    }

    /** What a gateway shows to the services behind it. Only a holder of the secret can compute it. */
    String gatewayProof() {
        return HexFormat.of().formatHex(algorithm.sign("hotboard gateway proof".getBytes(StandardCharsets.UTF_8)));
    }
}
