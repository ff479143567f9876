package dev.hotboard.app.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
    private static final String HEADER = "type,articleId,occurredAt\n";
    private static final String LIKE = "{\"type\":\"ARTICLE_LIKED\",\"articleId\":1,\"occurredAt\":\"2026-03-01\"";

    @TempDir
    Path directory;

    @Test
    void aFrequentCauseIsOneLineWithItsCountAndItsCure() {
        String rows = IntStream.range(0, 1_200)
                .mapToObj(i -> "ARTICLE_LIKED,7,0%d/09/2025\n%s,7,2026-03-01\n"
                        .formatted(1 + i % 8, i % 2 == 0 ? "FOLLOW" : "SHARE"))
                .collect(Collectors.joining());

        String output = ImportRun.of(directory, HEADER + rows + "ARTICLE_LIKED,,2026-03-01\n")
                .refusal();

        assertThat(output.lines().filter(line -> line.startsWith("line ")))
                .satisfiesExactly(
                        line -> assertThat(line).contains("line 2: ", "--date-order", "1,200 rows: lines 2, 4, 6"),
                        line -> assertThat(line).contains("--event", "1,200 rows", "\"FOLLOW\", \"SHARE\""),
                        line -> assertThat(line).contains("line 2402: ", "--where 'articleId!='"));
    }

    @Test
    void aColumnThatNoJsonRowHasIsRefusedWithTheNamesThatThereAre() {
        String text = (LIKE + ",\"stats\":{\"hits\":900}}\n").repeat(20);

        assertThat(ImportRun.of(directory, text, "--column=count=views", "--keep-going")
                        .refusal())
                .hasLineCount(1)
                .contains("No row has \"views\"", "\"stats.hits\"");
        assertThat(ImportRun.of(directory, text + LIKE + ",\"by\":null}", "--column=userId=by")
                        .sent())
                .hasSize(21);
    }

    @ParameterizedTest
    @ValueSource(strings = {"+1", "/* note */ 1", "01", ".5", "'a'", "\"a\tb\"", "\u001e1", "1.", "[1,]", "nan", "0x1"})
    void noMessageNamesALibrarysSetting(String value) {
        for (String text : List.of(LIKE + ",\"n\":" + value + "}", "[" + LIKE + ",\"n\":" + value + "}]")) {
            assertThat(ImportRun.of(directory, text).refusal())
                    .containsPattern("not valid JSON|JSON cannot be read")
                    .doesNotContain("Feature", "ALLOW_", "Source", "jackson");
        }
    }

    @Test
    void norDoesOneAboutALimit() {
        for (String value : List.of("[".repeat(2_000), "1".repeat(2_000), '"' + "x".repeat(1_100_000) + '"')) {
            assertThat(ImportRun.of(directory, "[" + LIKE + ",\"title\":" + value + "}]")
                            .refusal())
                    .contains("exceeds the maximum")
                    .doesNotContain("Constraints");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\ufeff", "\r\n \n", "[]", HEADER})
    void anEmptyFileSaysSo(String text) {
        ImportRun run = ImportRun.of(directory, text);
        assertThat(run.sent()).isEmpty();
        assertThat(run.output()).contains("The file is empty");
    }

    @Test
    void theSummarySaysWhichRankingsShowHistoryOfAnyAge() {
        String old = HEADER + "ARTICLE_LIKED,7,2009-05-01\n";

        assertThat(ImportRun.of(directory, old).output())
                .contains(
                        "from 2009-05-01 to 2009-05-01", "daily, active: none of them, only what is from 2026-02-19 on")
                .contains("weekly: none of them, only what is from 2026-02-16 on", "trending: none", "added later");
        assertThat(ImportRun.of(directory, old + "ARTICLE_LIKED,7,2026-03-04\n").output())
                .contains("active: those from 2026-02-19 on");
        assertThat(ImportRun.of(directory, HEADER + "ARTICLE_LIKED,7,2026-03-04\n")
                        .output())
                .contains("active, weekly: all of them")
                .doesNotContain("added later");
    }

    @Test
    void aColumnNamedForUtcThatIsReadInAnotherZoneIsNoted() throws IOException {
        Files.writeString(Settings.file(directory), "HOTBOARD_ZONE=Asia/Seoul");
        String text = "type,articleId,date_gmt\nARTICLE_LIKED,7,2026-03-01 08:00\nARTICLE_LIKED,7,1772359200\n";

        assertThat(ImportRun.of(directory, text, "--column=occurredAt=date_gmt").output())
                .contains("1 rows have their time");
        assertThat(ImportRun.of(directory, text, "--column=occurredAt=date_gmt", "--zone=UTC")
                        .output())
                .doesNotContain("Note");
    }
}
