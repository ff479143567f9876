package dev.hotboard.board.article;

import dev.hotboard.board.VisibleText;
import dev.hotboard.plumbing.http.JsonBody;
import dev.hotboard.plumbing.http.Problem;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** What a request to write or edit an article says. */
record Draft(String title, String content, Optional<String> boardId, Optional<Instant> openAt) {
    private static final int MAX_TITLE_LENGTH = 300;
    private static final int MAX_CONTENT_LENGTH = 100_000;
    private static final Duration MAX_LATENESS = Duration.ofMinutes(1);

    static Draft of(JsonBody body, Instant now) {
        return new Draft(
                VisibleText.prose("title", body.text("title", MAX_TITLE_LENGTH)),
                VisibleText.prose("content", body.text("content", MAX_CONTENT_LENGTH)),
                body.optionalId("boardId"),
                body.optionalTime("openAt").map(openAt -> checked(openAt, now)));
    }

    private static Instant checked(Instant openAt, Instant now) {
        if (openAt.isBefore(now.minus(MAX_LATENESS))) {
            throw Problem.badRequest("openAt is more than a minute in the past.");
        }
        if (openAt.isAfter(now.atOffset(ZoneOffset.UTC).plusYears(1).toInstant())) {
            throw Problem.badRequest("openAt is more than a year ahead.");
        }
        return openAt.truncatedTo(ChronoUnit.MILLIS);
    }
}
