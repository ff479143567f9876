package dev.hotboard.app.rejects;

import dev.hotboard.app.Main;
import dev.hotboard.app.settings.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs one command's subcommands against a data directory. */
record Operator(String command, Path dataDir) {
    record Answer(int exit, List<String> lines) {}

    static Operator of(String command, Path dataDir, Map<String, String> settings) throws IOException {
        Files.write(
                Settings.file(dataDir),
                settings.entrySet().stream()
                        .map(setting -> setting.getKey() + "=" + setting.getValue())
                        .toList());
        return new Operator(command, dataDir);
    }

    Answer run(String... arguments) {
        StringWriter text = new StringWriter();
        PrintWriter printer = new PrintWriter(text, true);
        String[] line = Stream.of(List.of(command), List.of(arguments), List.of("--data-dir", dataDir.toString()))
                .flatMap(List::stream)
                .toArray(String[]::new);
        int exit = Main.commandLine().setOut(printer).setErr(printer).execute(line);
        return new Answer(exit, text.toString().lines().toList());
    }

    List<String> lines(String... arguments) {
        return run(arguments).lines();
    }
}
