package dev.hotboard.board.user;

import dev.hotboard.board.Board;
import dev.hotboard.board.VisibleText;
import dev.hotboard.board.user.LoginThrottle.Attempt;
import dev.hotboard.board.user.Users.Account;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.ConcurrencyLimit;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import io.micrometer.core.instrument.Counter;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.regex.Pattern;

/** The routes of the {@code user} role. */
public final class UserRoutes implements Routes {
    private static final int MAX_EMAIL_LENGTH = 254;
    private static final int MAX_NICKNAME_LENGTH = 50;
    private static final Pattern EMAIL = Pattern.compile("[^@\\p{Z}\\p{Cc}]+@[^@\\p{Z}\\p{Cc}]+");

    record Token(String accessToken) {}

    record Profile(String id, String nickname) {}

    private final boolean takesSignUps;
    private final Users users;
    private final Passwords passwords = new Passwords();
    private final ConcurrencyLimit hashing = new ConcurrencyLimit(
            Math.max(1, Runtime.getRuntime().availableProcessors() / 2),
            "Too many passwords are waiting to be checked. Try again shortly.");
    private final LoginThrottle throttle;
    private final Counter failedLogins;
    private final LongFunction<String> tokens;

    /** {@code tokens} issues an access token for a user id. */
    public UserRoutes(Board board, LongFunction<String> tokens) {
        this(board, tokens, true);
    }

    /** The same, where sign-up may be closed. */
    public UserRoutes(Board board, LongFunction<String> tokens, boolean takesSignUps) {
        this.takesSignUps = takesSignUps;
        this.users = new Users(board);
        this.throttle = new LoginThrottle(board.monitor().clock());
        this.failedLogins = board.monitor().meters().counter("hotboard.logins.failed");
        this.tokens = tokens;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.post("/api/users/signup", this::signUp);
        router.post("/api/users/login", this::logIn);
        router.get("/api/users/{id}", this::profile);
    }

    private void signUp(Context request) {
        if (!takesSignUps) {
            throw Problem.forbidden("Sign-up is closed on this site.");
        }
        JsonBody body = JsonBody.of(request);
        String email = email(body);
        if (!EMAIL.matcher(email).matches()) {
            throw Problem.badRequest("email must be an address such as name@example.com.");
        }
        String nickname = VisibleText.withPlainSpaces(body.text("nickname", MAX_NICKNAME_LENGTH));
        if (nickname.chars().anyMatch(Character::isISOControl)) {
            throw Problem.badRequest("nickname must not contain control characters.");
        }
        VisibleText.name("email", email);
        VisibleText.name("nickname", nickname);
        String password = Passwords.checked(password(body));
        hashing.take(request, () -> Passwords.hash(password), hash -> {
            long id = users.create(email, hash, nickname);
            answerToken(request.status(HttpStatus.CREATED), new Attempt(email, Caller.address(request)), id);
        });
    }

    private void logIn(Context request) {
        JsonBody body = JsonBody.of(request);
        Attempt attempt = new Attempt(email(body), Caller.address(request));
        String password = password(body);
        throttle.admit(attempt);
        Optional<Account> account = users.account(attempt.email());
        // It may be a megabyte long, which must not wait in memory.
        if (!Passwords.fitsBcrypt(password)) {
            throw failed(attempt);
        }
        hashing.take(request, () -> verify(attempt, password, account), id -> answerToken(request, attempt, id));
    }

    /** Asks the throttle again, since the guesses that were ahead in the queue count by now. */
    private long verify(Attempt attempt, String password, Optional<Account> account) {
        throttle.admit(attempt);
        if (!passwords.matches(password, account.map(Account::passwordHash))) {
            throw failed(attempt);
        }
        return account.orElseThrow().id();
    }

    private Problem failed(Attempt attempt) {
        throttle.failed(attempt);
        failedLogins.increment();
        return Problem.unauthorized("The email or the password is wrong.");
    }

    private void answerToken(Context request, Attempt attempt, long userId) {
        throttle.succeeded(attempt);
        request.header(Header.CACHE_CONTROL, "no-store").json(new Token(tokens.apply(userId)));
    }

    private void profile(Context request) {
        long id = Params.rowId("user", request.pathParam("id"));
        String nickname = users.nickname(id).orElseThrow(() -> Params.noSuch("user", id));
        request.json(new Profile(Long.toString(id), nickname));
    }

    /** The limit is checked last, since lower case can be longer. */
    private static String email(JsonBody body) {
        String email = body.text("email", JsonBody.MAX_BYTES).strip().toLowerCase(Locale.ROOT);
        if (email.codePointCount(0, email.length()) > MAX_EMAIL_LENGTH) {
            throw Problem.badRequest("email must be at most " + MAX_EMAIL_LENGTH + " characters.");
        }
        return email;
    }

    private static String password(JsonBody body) {
        return body.text("password", JsonBody.MAX_BYTES);
    }
}
