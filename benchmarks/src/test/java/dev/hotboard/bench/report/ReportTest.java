package dev.hotboard.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ReportTest {
    private final StringWriter printed = new StringWriter();
    private final Report report = new Report("quick", new PrintWriter(printed));

    @Test
    void aRatioDividesMediansAndIsJudgedInItsTargetsDirection() throws IOException {
        DoubleStream.of(900, 50, 60).forEach(value -> report.add("ours", "ms", value));
        DoubleStream.of(10, 1, 12).forEach(value -> report.add("theirs", "ms", value));
        report.ratio(Ratio.FRESHNESS_P99_VS_FLOOR, "ours", "theirs");
        report.ratio(Ratio.BACKLOG_VS_LIKES, "ours", "theirs");
        report.printRatios();

        JsonNode json = Json.MAPPER.readTree(report.json());
        assertThat(json.at("/ratios/freshness_p99_vs_floor").asDouble()).isEqualTo(6);
        assertThat(json.at("/figures/ours/runs")).hasSize(3);
        assertThat(printed.toString()).contains("MISSED: 2.5 or less", "met:    5 or more");
        assertThat(Chart.of(json)).contains("6 (2.5 or less)", "6 (5 or more)").doesNotContain("drain_vs_flink");
    }

    @Test
    void aFigureWithoutABaselineIsJudgedByItsOwnTarget() throws IOException {
        report.add("tick", "s", 2);
        report.add("none", "restarts", 0);
        report.add("one", "restarts", 1);
        report.median(Ratio.TICK_SECONDS, "tick");
        report.median(Ratio.LONG_ARTICLE_RESTARTS, "none");
        report.median(Ratio.LARGE_BOARD_RESTARTS, "one");
        report.printRatios();

        JsonNode json = Json.MAPPER.readTree(report.json());
        assertThat(json.at("/targets/tick_seconds").asText()).isEqualTo("under 2");
        assertThat(printed.toString()).contains("2  MISSED: under 2", "0  met:    0", "1  MISSED: 0");
        assertThat(Chart.of(json)).doesNotContain("NaN", "Infinity");
    }

    @Test
    void aFailedPartIsRecordedWithItsCause() throws IOException {
        report.part("drain", () -> {
            throw new IOException("the lists are wrong");
        });

        assertThat(report.hasFailures()).isTrue();
        assertThat(Json.MAPPER.readTree(report.json()).at("/failures/drain").asText())
                .contains("the lists are wrong");
    }
}
