package dev.hotboard.app.launch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/** Runs shell lines in a directory. */
record Shell(Path directory, Map<String, String> environment) {
    record Result(int status, String output) {}

    Process start(String line) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", line);
        builder.environment().putAll(environment);
        return builder.directory(directory.toFile()).redirectErrorStream(true).start();
    }

    Result run(String line) throws IOException {
        Process process = start(line);
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.onExit().join().exitValue(), output);
    }

    /** The output of a line that must succeed. */
    String output(String line) throws IOException {
        Result result = run(line);
        if (result.status() != 0) {
            throw new AssertionError(line + " gave " + result);
        }
        return result.output();
    }
}
