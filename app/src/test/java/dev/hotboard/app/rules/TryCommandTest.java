package dev.hotboard.app.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.Main;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TryCommandTest {
    private static final String LEMMY = "../examples/rules/lemmy.yaml";
    private static final Path EVENTS = Path.of("../examples/events.ndjson");

    private record Run(int status, String output) {}

    @TempDir
    Path directory;

    @Test
    void theManualsCommandPrintsItsListAndItsRulesAreValid() throws IOException {
        List<String> blocks = Pattern.compile("```\\w+\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/rules.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        String[] arguments = blocks.get(2)
                .replace("./hotboard ", "")
                .replace("examples/", "../examples/")
                .strip()
                .split(" ", -1);

        assertThat(run(arguments)).isEqualTo(new Run(0, blocks.get(3)));
        assertThat(run("rules", "check", write("rules.yaml", blocks.get(1))).output())
                .contains("valid", "commenters", "lively");
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/guides/write-a-formula.md", "docs/guides/moderate.md"})
    void theRulesThatANewcomerCopiesAreValid(String page) throws IOException {
        List<String> files = Pattern.compile("```yaml\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("..", page)))
                .results()
                .map(block -> block.group(1))
                .toList();

        assertThat(files).isNotEmpty().allSatisfy(rules -> {
            Run run = run("rules", "check", write("rules.yaml", rules));
            assertThat(run.status()).as(run.output()).isZero();
        });
    }

    @Test
    void theJsonHasTheFieldsOfAServedListAndTheSignals() throws IOException {
        Run run = run(
                "try", LEMMY, "daily", "--events=" + EVENTS, "--at=2026-03-01T09:00:59+00:00", "--tag=rice", "--json");

        JsonNode expected = Json.MAPPER.readTree("""
                {"ranking": "daily", "date": "2026-03-01", "boardId": null, "asOf": null, "nextCursor": null,
                 "tag": "rice",
                 "articles": [{"rank": 1, "id": "1", "title": "Toast the rice first", "boardId": "kitchen",
                   "createdAt": "2026-03-01T06:00:00Z", "score": 120, "likes": 40, "comments": 0, "views": 0,
                   "signals": {"likes": 40, "comments": 0, "views": 0}, "writerId": "7", "tags": ["rice"]}]}
                """);
        assertThat(Json.MAPPER.readTree(run.output())).isEqualTo(expected);
    }

    @Test
    void gzipAnArrayAndWindowsLinesGiveTheSameList() throws IOException {
        List<String> lines = Files.readAllLines(EVENTS);
        Path gzipped = directory.resolve("events");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzipped))) {
            out.write(("\ufeff" + String.join("\r\n\r\n", lines)).getBytes(StandardCharsets.UTF_8));
        }
        Run plain = hot(EVENTS.toString());

        assertThat(plain.output()).contains("Frogs");
        assertThat(hot(gzipped.toString())).isEqualTo(plain);
        assertThat(hot(write("array.json", lines.toString()))).isEqualTo(plain);
    }

    @Test
    void eachMistakeIsOneLineThatNamesItsPlace() throws IOException {
        String good = Files.readAllLines(EVENTS).get(0) + "\n";

        assertRefused(hot(write("typo", good + "\n" + good.replace("CREATED", "MADE"))), "line 3", "ARTICLE_MADE");
        assertRefused(hot(write("table.csv", "articleId,type\n")), "line 1", "not valid NDJSON");
        assertRefused(hot(write("nothing", "\n")), "is empty");
        assertRefused(hot(write("cut", "[" + good)), "not valid NDJSON");
        assertRefused(hot(directory.resolve("missing").toString()), "missing");
        assertRefused(run("rules", "apply", write("empty.yaml", "")), "empty.yaml is empty", "{}");
        assertRefused(run("rules", "apply", write("bad.yaml", "rankings: {top: {}}")), "top", "score");
        assertRefused(run("up", "--rules", write("bad.yaml", "rankings: {top: {}}")), "top", "score");
        assertRefused(run("try", LEMMY, "hot"), "HOTBOARD_KAFKA_SERVERS is not set");
        assertRefused(run("try", LEMMY, "cold", "--events=" + EVENTS), "no ranking \"cold\"", "hot");
        assertRefused(run("try", LEMMY, "hot", "--events=" + EVENTS, "--at=noon"), "--at must be");
        assertRefused(
                run("rules", "check", write("wrong.yaml", "rankings: {top: {score: lieks}}")),
                "wrong.yaml",
                "top",
                "lieks");
    }

    @Test
    void moreEventsThanFitAreRefusedWithTheCure() {
        assertThatThrownBy(() -> EventsFile.read(EVENTS.toFile(), 3_000, event -> {}))
                .hasMessageContainingAll("line 4", "-Xmx");
    }

    private static void assertRefused(Run run, String... words) {
        assertThat(run.status()).isOne();
        assertThat(run.output()).hasLineCount(1).contains(words);
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text).toString();
    }

    private Run hot(String events) {
        return run("try", LEMMY, "hot", "--events", events, "--at", "2026-03-01T12:00:00Z");
    }

    private Run run(String... arguments) {
        StringWriter text = new StringWriter();
        PrintWriter printer = new PrintWriter(text, true);
        String[] line = Stream.concat(Stream.of(arguments), Stream.of("--data-dir=" + directory))
                .toArray(String[]::new);
        return new Run(Main.commandLine().setOut(printer).setErr(printer).execute(line), text.toString());
    }
}
