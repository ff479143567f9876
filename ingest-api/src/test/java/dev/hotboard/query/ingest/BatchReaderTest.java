package dev.hotboard.query.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.AgeLimit;
import dev.hotboard.events.Event;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.http.Problem;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class BatchReaderTest {
    private static final Instant NOW = Instant.parse("2026-03-20T12:00:00Z");
    private static final String LIKE = like(NOW);

    @Test
    void linesMayHaveAByteOrderMarkCarriageReturnsAndBlanksBetween() {
        assertThat(read("\ufeff" + LIKE + "\r\n\r\n \t\n" + LIKE)).hasSize(2);
        assertThat(read("\ufeff\n" + LIKE + "\n")).hasSize(1);
    }

    @Test
    void anArrayMayHaveAByteOrderMarkAndSpanLines() {
        assertThat(read("\ufeff\r\n[\r\n" + LIKE + ",\r\n" + LIKE + "\r\n]\r\n"))
                .hasSize(2);
    }

    @Test
    void anEmptyBatchHoldsNoEvents() {
        assertThat(read("")).isEmpty();
        assertThat(read("[]")).isEmpty();
    }

    @Test
    void errorsNameThePhysicalLine() throws IOException {
        assertThat(lines(refusal("oops\n\n" + LIKE + "\n{\"eventId\":\n" + LIKE + LIKE)))
                .containsExactly(1, 4, 5);
    }

    @Test
    void errorsInAnArrayNameThePosition() throws IOException {
        assertThat(lines(refusal("[\n\n" + LIKE + ",[7],\n" + LIKE + ",{}]"))).containsExactly(2, 4);
        assertThat(lines(refusal("[" + LIKE + ","))).containsExactly(2);
        assertThat(lines(refusal("[" + LIKE + "] []"))).containsExactly(2);
        assertThat(lines(refusal("[".repeat(100_000)))).containsExactly(1);
    }

    @Test
    void eventsFromTheFutureOrBeforeTheHistoryAreErrors() throws IOException {
        JsonNode problem = refusal(like(NOW.plusSeconds(301)) + "\n" + like(Instant.parse("2026-03-01T00:00:00Z")));

        assertThat(problem.at("/errors/0/detail").asText()).contains("future");
        assertThat(problem.at("/errors/1/detail").asText()).contains("HOTBOARD_HISTORY_DAYS");
    }

    @Test
    void onlyTheFirstHundredErrorsAreListed() throws IOException {
        assertThat(lines(refusal("{}\n".repeat(500)))).hasSize(100).endsWith(100);
    }

    @Test
    void tenThousandEventsAreTheMost() throws IOException {
        assertThat(read((LIKE + "\n").repeat(10_000))).hasSize(10_000);
        assertThat(lines(refusal((LIKE + "\n").repeat(10_050)))).containsExactly(10_001);
        assertThat(lines(refusal("[" + (LIKE + ",").repeat(10_000) + LIKE + "]")))
                .containsExactly(10_001);
    }

    private static String like(Instant at) {
        return "{\"eventId\":\"e\",\"type\":\"ARTICLE_LIKED\",\"articleId\":42,\"occurredAt\":\"" + at + "\"}";
    }

    private static List<Event> read(String body) {
        EventBatch batch = new EventBatch(NOW, AgeLimit.history(14));
        BatchReader.read(body.getBytes(UTF_8), batch);
        return batch.events();
    }

    private static JsonNode refusal(String body) throws IOException {
        return Json.MAPPER.readTree(
                catchThrowableOfType(Problem.class, () -> read(body)).toJson());
    }

    private static List<Integer> lines(JsonNode problem) {
        return problem.findValues("line").stream().map(JsonNode::asInt).toList();
    }
}
