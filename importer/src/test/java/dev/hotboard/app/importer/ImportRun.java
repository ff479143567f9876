package dev.hotboard.app.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.history.Step;
import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;

/** One run of the command at a fixed time, with the events that it hands over. */
record ImportRun(int status, String output, List<Event> events) {
    static final Instant NOW = Instant.parse("2026-03-05T00:00:00Z");

    static ImportRun of(Path directory, String text, String... options) {
        return of(directory, text.getBytes(UTF_8), options);
    }

    static ImportRun of(Path directory, byte[] bytes, String... options) {
        List<Event> events = new ArrayList<>();
        StringWriter output = new StringWriter();
        List<String> arguments = new ArrayList<>(List.of(options));
        try {
            Path file = Files.write(directory.resolve("input"), bytes);
            arguments.addAll(List.of(file.toString(), "--data-dir=" + directory, "--temp-dir=" + directory));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        int status = new CommandLine(new ImportCommand(
                        Clock.fixed(NOW, ZoneOffset.UTC), settings -> (sent, haveRowIds) -> events.addAll(sent)))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(output))
                .setErr(new PrintWriter(output))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof StartupException)) {
                        throw new AssertionError(failure);
                    }
                    output.append(failure.getMessage());
                    return 1;
                })
                .execute(arguments.toArray(String[]::new));
        return new ImportRun(status, output.toString(), events);
    }

    /** The sum of each article's likes, comments, views and other signals, as {@code article signal}, after asserting success. */
    Map<String, Long> sums() {
        return sent().stream()
                .filter(event -> Step.of(event).signal() != null)
                .collect(Collectors.toMap(
                        event -> event.articleId() + " " + Step.of(event).signal(),
                        event -> Step.of(event).count(),
                        Long::sum));
    }

    /** The titles in the order of their articles' ids, after asserting success. */
    List<String> titles() {
        return sent().stream()
                .flatMap(event ->
                        event.payload() instanceof Payload.Description text ? Stream.of(text.title()) : Stream.empty())
                .toList();
    }

    /** The events, after asserting success. */
    List<Event> sent() {
        if (status != 0) {
            throw new AssertionError("The import failed:\n" + output);
        }
        return events;
    }

    /** The output, after asserting that the import failed, sent nothing and said so. */
    String refusal() {
        if (status != 1 || !events.isEmpty() || !output.contains("Nothing was sent")) {
            throw new AssertionError("Not a clean refusal: " + this);
        }
        return output;
    }
}
