package dev.hotboard.app.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The code blocks of docs/your-own-board.md, and a directory that looks like a checkout to run them in. */
final class ExamplePage {
    private static final Pattern BLOCK = Pattern.compile("```\\w+\n(.*?)```", Pattern.DOTALL);

    private final List<String> blocks;
    private final Path directory;

    ExamplePage(Path directory) throws IOException {
        this.directory = directory;
        blocks = BLOCK.matcher(Files.readString(Path.of("../docs/your-own-board.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        Path launcher = Files.writeString(directory.resolve("hotboard"), """
                #!/bin/sh
                exec "$JAVA" -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED %s "$@"
                """.formatted(Main.class.getName()));
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
    }

    /** The one block that holds this text. */
    String block(String text) {
        List<String> found =
                blocks.stream().filter(block -> block.contains(text)).toList();
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    /** The output of a script that must succeed. */
    String run(String script) throws IOException {
        ProcessBuilder shell = new ProcessBuilder("bash", "-ec", script).directory(directory.toFile());
        shell.environment().keySet().removeIf(name -> name.startsWith("HOTBOARD_"));
        shell.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        shell.environment().put("no_proxy", "127.0.0.1");
        Process process = shell.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
