package dev.hotboard.bench.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process that the benchmark started. It never sees the user's own Hotboard settings, and so none of their servers. */
public final class Child implements AutoCloseable {
    private final String name;
    private final Process process;
    private final BufferedReader output;
    private final PrintStream input;

    Child(String name, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeIf(key -> key.startsWith("HOTBOARD_") && !key.endsWith("_JAVA_OPTS"));
        builder.environment().putIfAbsent("MALLOC_ARENA_MAX", "2");
        this.name = name;
        this.process = builder.start();
        this.output = process.inputReader(UTF_8);
        this.input = new PrintStream(process.getOutputStream(), true, UTF_8);
    }

    void tell(String line) {
        input.println(line);
    }

    /** Reads the output up to a line that contains the words. */
    public void awaitLine(String words) throws IOException {
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.contains(words)) {
                return;
            }
        }
        throw new IOException(name + " ended; its error is above");
    }

    boolean isAlive() {
        return process.isAlive();
    }

    public void requireAlive() throws IOException {
        if (!isAlive()) {
            throw new IOException(name + " ended with status " + process.exitValue() + "; its last words: "
                    + output.lines().toList());
        }
    }

    /** The Java program and its flags, up to the class path. */
    List<String> javaCommand() {
        ProcessHandle.Info info = process.info();
        return Stream.concat(info.command().stream(), Stream.of(info.arguments().orElseThrow()))
                .takeWhile(argument -> !argument.equals("-cp"))
                .toList();
    }

    /** With that of the servers that the process has started. */
    public Duration processorTime() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .flatMap(each -> each.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    public double peakResidentMegabytes() throws IOException {
        return peakResidentMegabytes(process.toHandle());
    }

    /** That of the servers that the process has started. */
    public double childrensPeakResidentMegabytes() throws IOException {
        double sum = 0;
        for (ProcessHandle child : process.children().toList()) {
            sum += peakResidentMegabytes(child);
        }
        return sum;
    }

    private static double peakResidentMegabytes(ProcessHandle handle) throws IOException {
        String status = Files.readString(Path.of("/proc", Long.toString(handle.pid()), "status"));
        return Double.parseDouble(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+) kB.*", "$1")) * 1024 / 1e6;
    }

    @Override
    public void close() {
        // Unlike Process.destroy, this leaves the pipes open for the last words.
        process.toHandle().destroy();
        process.onExit().completeOnTimeout(process, 1, TimeUnit.MINUTES).join().destroyForcibly();
    }
}
