package dev.hotboard.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.sql.Database;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A request that creates something, and may be sent again under the same {@code Idempotency-Key}. Its answer is stored in the
 * transaction that creates the thing, so of any number of tries exactly one commits.
 */
public final class Idempotency {
    /** The caller's id for the admin. */
    public static final long ADMIN = 0;

    private static final String HEADER = "Idempotency-Key";
    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");
    private static final Duration LIFETIME = Duration.ofHours(24);
    private static final int EXPIRY_BATCH = 500;

    private final Board board;
    private final long caller;
    private final @Nullable String key;
    private final byte[] digest;

    private Idempotency(Board board, long caller, @Nullable String key, byte[] digest) {
        this.board = board;
        this.caller = caller;
        this.key = key;
        this.digest = digest;
    }

    /**
     * Answers 201 with the first answer to this request, or else with what the work creates.
     *
     * @param work checks the body, and must call {@link #keep} in its transaction
     */
    public static void create(
            Board board, Context request, long caller, BiFunction<JsonBody, Idempotency, Object> work) {
        String key = request.header(HEADER);
        if (key != null && !KEY.matcher(key).matches()) {
            throw Problem.badRequest(HEADER + " must be 1 to 255 printable ASCII characters.");
        }
        JsonBody body = JsonBody.of(request);
        Idempotency retry = new Idempotency(board, caller, key, key == null ? new byte[0] : digestOf(request, body));
        byte[] answer = retry.firstAnswer().orElseGet(() -> retry.attempt(() -> work.apply(body, retry)));
        request.status(HttpStatus.CREATED)
                .contentType(ContentType.APPLICATION_JSON)
                .result(answer);
    }

    /** Returns the answer. */
    public <T> T keep(Change change, T answer) {
        if (key != null) {
            change.sql()
                    .execute(
                            "DELETE FROM hotboard_first_answers WHERE caller_id = ? AND retry_key = ? AND created_at <= ?",
                            caller,
                            key,
                            change.now().minus(LIFETIME));
            change.sql()
                    .execute(
                            "INSERT INTO hotboard_first_answers (caller_id, retry_key, request, answer, created_at) VALUES (?, ?, ?, ?, ?)",
                            caller,
                            key,
                            digest,
                            Json.bytes(answer),
                            change.now());
        }
        return answer;
    }

    /** Removes the answers that are no longer given. */
    public static void expire(Board board) {
        int removed;
        do {
            removed = board.read(sql -> sql.execute(
                    "DELETE FROM hotboard_first_answers WHERE created_at <= ? LIMIT " + EXPIRY_BATCH,
                    board.now().minus(LIFETIME)));
        } while (removed == EXPIRY_BATCH);
    }

    private byte[] attempt(Supplier<Object> work) {
        try {
            return Json.bytes(work.get());
        } catch (RuntimeException failure) {
            if (key == null || !Database.isDuplicateKey(failure)) {
                throw failure;
            }
            return firstAnswer().orElseThrow(() -> failure);
        }
    }

    private Optional<byte[]> firstAnswer() {
        if (key == null) {
            return Optional.empty();
        }
        return board.read(sql -> sql.select(
                        "SELECT request, answer FROM hotboard_first_answers WHERE caller_id = ? AND retry_key = ? AND created_at > ?",
                        caller,
                        key,
                        board.now().minus(LIFETIME))
                .map((row, context) -> {
                    if (!Arrays.equals(row.getBytes(1), digest)) {
                        throw new Problem(422, "This " + HEADER + " was used for another request.");
                    }
                    return row.getBytes(2);
                })
                .findOne());
    }

    private static byte[] digestOf(Context request, JsonBody body) {
        try {
            return MessageDigest.getInstance("SHA-256")
                    .digest((request.endpoint().path + body.canonical()).getBytes(UTF_8));
        } catch (NoSuchAlgorithmException inEveryJdk) {
            throw new IllegalStateException(inEveryJdk);
        }
    }
}
