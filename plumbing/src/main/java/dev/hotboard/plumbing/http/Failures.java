package dev.hotboard.plumbing.http;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.MethodNotAllowedResponse;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.util.Arrays;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.io.EofException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;

/** The one place where an exception becomes a status. */
final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    /** Too many connections, shutdown in progress, read-only, and a query killed by a shutdown. */
    private static final Set<Integer> MYSQL_NOT_SERVING = Set.of(1040, 1053, 1290, 1317);

    private static final Set<String> REDIS_NOT_SERVING =
            Set.of("LOADING", "BUSY", "READONLY", "MASTERDOWN", "MISCONF", "OOM");

    private static final int MAX_SUPPRESSED_DEPTH = 3;

    private Failures() {}

    static void answer(Exception failure, Context request) {
        if (request.res().isCommitted()) {
            breakOff(failure, request);
            return;
        }
        request.res().resetBuffer();
        BufferedAnswer.of(request).discard();
        problemOf(failure)
                .orElseGet(() -> {
                    LOG.error("{} {} failed", request.method(), Text.quote(request.path()), failure);
                    return new Problem(500, "The server failed; its log has the cause.");
                })
                .answer(request);
    }

    static boolean isUnavailable(Throwable failure) {
        return problemOf(failure).filter(problem -> problem.status() == 503).isPresent();
    }

    /**
     * A connection that breaks under a statement may fail it with any error, such as that the statement is closed. The
     * outage itself then shows only in what was suppressed while cleaning up.
     */
    private static Optional<Problem> problemOf(Throwable failure) {
        return Stream.concat(Causes.of(failure).stream(), suppressed(failure, MAX_SUPPRESSED_DEPTH))
                .flatMap(cause -> explain(cause).stream())
                .findFirst();
    }

    private static Stream<Throwable> suppressed(Throwable failure, int depth) {
        if (depth == 0) {
            return Stream.empty();
        }
        return Causes.of(failure).stream()
                .flatMap(cause -> Arrays.stream(cause.getSuppressed()))
                .flatMap(other -> Stream.concat(Causes.of(other).stream(), suppressed(other, depth - 1)));
    }

    /** The status is out, so only a broken connection can tell the client that the answer is not whole. */
    private static void breakOff(Exception failure, Context request) {
        boolean clientLeft = Causes.of(failure).stream().anyMatch(EofException.class::isInstance);
        if (!clientLeft) {
            LOG.warn("{} {} was cut off: {}", request.method(), Text.quote(request.path()), Causes.summary(failure));
        }
        ServletContextRequest.getServletContextRequest(request.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint()
                .close();
    }

    private static Optional<Problem> explain(Throwable cause) {
        if (cause instanceof Problem problem) {
            return Optional.of(problem);
        }
        if (cause instanceof MethodNotAllowedResponse refusal) {
            return Optional.of(Problem.methodNotAllowed(
                    String.join(", ", refusal.getDetails().values())));
        }
        if (cause instanceof HttpResponseException refusal) {
            return Optional.of(new Problem(refusal.getStatus(), Objects.toString(refusal.getMessage())));
        }
        if (cause instanceof HttpException malformed) {
            return Optional.of(new Problem(malformed.getCode(), "The request is malformed: " + Causes.summary(cause)));
        }
        if (cause instanceof SQLException sql && isOutage(sql)) {
            return outage("MySQL");
        }
        if (cause instanceof JedisException redis && isOutage(redis)) {
            return outage("Redis");
        }
        return cause instanceof KafkaException ? outage("Kafka") : Optional.empty();
    }

    private static boolean isOutage(SQLException failure) {
        return failure instanceof SQLTransientException
                || failure instanceof SQLRecoverableException
                || Objects.toString(failure.getSQLState()).startsWith("08")
                || MYSQL_NOT_SERVING.contains(failure.getErrorCode());
    }

    private static boolean isOutage(JedisException failure) {
        boolean poolIsExhausted = failure.getCause() instanceof NoSuchElementException;
        return failure instanceof JedisConnectionException
                || poolIsExhausted
                || REDIS_NOT_SERVING.contains(
                        Objects.toString(failure.getMessage()).split(" ", 2)[0]);
    }

    private static Optional<Problem> outage(String server) {
        return Optional.of(Problem.unavailable(server + " is not answering. Try again shortly."));
    }
}
