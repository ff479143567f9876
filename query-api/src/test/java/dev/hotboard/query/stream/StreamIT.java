package dev.hotboard.query.stream;

import static dev.hotboard.query.Fixtures.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.query.QueryInstance;
import dev.hotboard.query.SharedSite;
import dev.hotboard.query.TestSite;
import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedSite.class)
class StreamIT {
    private final TestSite site;
    private final QueryInstance query;

    StreamIT(TestSite site) {
        this.site = site;
        this.query = new QueryInstance(site, site.redisUrl, new StreamLimits(2, Duration.ofMillis(300)));
    }

    @AfterEach
    void close() {
        query.close();
    }

    @Test
    void theListComesAtOnceAndThenOnlyWhenWhatWasAskedForChanges() throws IOException {
        site.create("leader", "push", 10);
        JsonNode answerToGet = query.await("daily?boardId=push&limit=1", "leader=10");
        try (StreamClient stream = new StreamClient(query, "daily", "boardId=push&limit=1")) {
            assertThat(stream.after("Content-Type: ")).startsWith("text/event-stream");
            assertThat(stream.next()).isEqualTo(answerToGet);

            site.create("second", "push", 1);
            query.await("daily?boardId=push", "leader=10", "second=1");
            passHeartbeats(stream, 2);
            site.view("leader", 1);

            assertThat(stream.nextScores()).containsExactly("leader=11");
        }
    }

    @Test
    void trendingIsNotSentForFadingUntilAnEntryFallsUnderTheCut() throws IOException {
        site.create("warm", "fade", 64);
        site.create("cool", "fade", 2);
        query.await("trending?boardId=fade", "warm=64", "cool=2");
        try (StreamClient stream = new StreamClient(query, "trending", "boardId=fade")) {
            stream.next();
            query.clock.advance(site.rules.halfLife());
            passHeartbeats(stream, 6);
            query.clock.advance(site.rules.halfLife().multipliedBy(2));

            assertThat(stream.nextScores()).containsExactly("warm=8");
        }
    }

    @Test
    void aStreamWithoutADateFollowsMidnightAndOneWithADateStays() throws IOException {
        LocalDate today = site.rules.dateOf(site.noon);
        site.create("owl", "night", 1);
        query.await("daily?boardId=night", "owl=1");
        try (StreamClient current = new StreamClient(query, "daily", "boardId=night");
                StreamClient fixed = new StreamClient(query, "daily", "boardId=night&date=" + today)) {
            current.next();
            fixed.next();

            query.clock.advance(Duration.ofHours(13));

            JsonNode tomorrow = current.next();
            assertThat(tomorrow.get("date").asText())
                    .isEqualTo(today.plusDays(1).toString());
            assertThat(tomorrow.get("articles")).isEmpty();
            site.view("owl", 1);
            assertThat(fixed.nextScores()).containsExactly("owl=2");
        }
    }

    @Test
    void streamsPastTheCapAreRefusedUntilAClientLeaves() throws IOException {
        query.await("daily?boardId=cap");
        try (StreamClient first = new StreamClient(query, "daily", "boardId=cap");
                StreamClient second = new StreamClient(query, "daily", "boardId=cap")) {
            first.next();
            second.next();
            assertThat(query.api.get("/api/rankings/daily/stream").refused(503)).contains("HOTBOARD_MAX_STREAMS");
        }
        eventually().until(() -> query.openStreams() == 0);
        try (StreamClient third = new StreamClient(query, "daily", "boardId=cap")) {
            assertThat(third.nextScores()).isEmpty();
        }
    }

    @Test
    void aHeadRequestAnswersAsTheGetWouldAndOpensNoStream() {
        query.await("daily?boardId=head");
        ApiClient.Reply known = query.api.call("HEAD", "/api/rankings/daily/stream?boardId=head", "");

        assertThat(known.status()).isEqualTo(200);
        assertThat(known.header("Content-Type")).startsWith("text/event-stream");
        assertThat(query.openStreams()).isZero();
        assertThat(query.api.call("HEAD", "/api/rankings/nope/stream", "").status())
                .isEqualTo(404);
    }

    @Test
    void aShutdownEndsTheStream() throws IOException {
        QueryInstance leaving = new QueryInstance(site);
        leaving.await("daily?boardId=end");
        try (StreamClient stream = new StreamClient(leaving, "daily", "boardId=end")) {
            stream.next();
            leaving.close();
            assertThatThrownBy(stream::next).isInstanceOf(EOFException.class);
            assertThat(leaving.openStreams()).isZero();
        }
    }

    private static void passHeartbeats(StreamClient stream, int count) throws IOException {
        for (int passed = 0; passed < count; ) {
            String line = stream.after("");
            assertThat(line).isIn("", ": heartbeat");
            passed += line.isEmpty() ? 0 : 1;
        }
    }
}
