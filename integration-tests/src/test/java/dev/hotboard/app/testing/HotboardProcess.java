package dev.hotboard.app.testing;

import static org.awaitility.Awaitility.await;

import dev.hotboard.app.Main;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.localstack.Ports;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;

/**
 * A {@code hotboard} command in a JVM of its own, run from the test's class path. It sees only the settings it is given
 * and those in its data directory. Closing it kills it and every process it started.
 */
public final class HotboardProcess implements AutoCloseable {
    private static final Duration LIMIT = Duration.ofMinutes(4);

    private final Path dataDir;
    private final int port;
    private final Path output;
    private final Process process;
    private final Set<ProcessHandle> offspring = new HashSet<>();

    private HotboardProcess(Path dataDir, Map<String, String> settings, int port, List<String> arguments) {
        this.dataDir = dataDir;
        this.port = port;
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UseTransparentHugePages",
                "--enable-native-access=ALL-UNNAMED",
                "-Dfile.encoding=UTF-8",
                "-Dlogback.configurationFile=logback.xml",
                Main.class.getName()));
        command.addAll(arguments);
        command.addAll(List.of("--data-dir", dataDir.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("HOTBOARD_"));
        builder.environment().putAll(settings);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        try {
            output = Files.createTempFile("hotboard-output", ".log");
            output.toFile().deleteOnExit();
            process = builder.redirectOutput(output.toFile()).start();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Starts any command; {@code --data-dir} is added. */
    public static HotboardProcess run(Path dataDir, Map<String, String> settings, String... arguments) {
        return new HotboardProcess(dataDir, settings, 0, List.of(arguments));
    }

    /** Starts {@code up} on a free port. */
    public static HotboardProcess up(Path dataDir, Map<String, String> settings) {
        return up(dataDir, settings, Ports.free());
    }

    public static HotboardProcess up(Path dataDir, Map<String, String> settings, int port) {
        return new HotboardProcess(dataDir, settings, port, List.of("up", "--port", Integer.toString(port)));
    }

    /** Starts {@code serve} on a free port. */
    public static HotboardProcess serve(Path dataDir, Map<String, String> settings, String roles) {
        return serve(dataDir, settings, roles, Ports.free());
    }

    public static HotboardProcess serve(Path dataDir, Map<String, String> settings, String roles, int port) {
        return new HotboardProcess(
                dataDir, settings, port, List.of("serve", "--roles", roles, "--port", Integer.toString(port)));
    }

    public int port() {
        return port;
    }

    public ApiClient api() {
        return ApiClient.onPort(port);
    }

    /** A value from the data directory's {@code env} file, such as {@code HOTBOARD_ADMIN_TOKEN}. */
    public String setting(String name) {
        return Settings.readFile(dataDir).get(name);
    }

    /** Standard output and standard error so far. */
    public String output() {
        try {
            return new String(Files.readAllBytes(output), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    public HotboardProcess awaitReady() {
        return awaitThat("readiness", () -> api().get("/health/ready").status() == 200);
    }

    public HotboardProcess awaitOutput(String text) {
        return awaitThat("the output '" + text + "'", () -> output().contains(text));
    }

    /** The exit status. */
    public int awaitExit() {
        awaitThat("the exit", () -> !process.isAlive());
        return process.exitValue();
    }

    /** Sends SIGTERM and waits for the exit. */
    public void stop() {
        signal("TERM");
        awaitExit();
    }

    /** Sends SIGKILL to the JVM alone, which leaves its children running. */
    public void kill() {
        process.descendants().forEach(offspring::add);
        process.destroyForcibly().onExit().join();
    }

    /** Sends a signal by its name, such as {@code STOP} or {@code CONT}. */
    public void signal(String name) {
        process.descendants().forEach(offspring::add);
        try {
            new ProcessBuilder("sh", "-c", "kill -s \"$0\" \"$1\"", name, Long.toString(process.pid()))
                    .start()
                    .onExit()
                    .join();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The processes it had started when it was last signalled or killed, as far as they still run. */
    public List<ProcessHandle> survivors() {
        // A zombie is "alive" until something reaps it, but has no command.
        return offspring.stream()
                .filter(child -> child.isAlive() && child.info().command().isPresent())
                .toList();
    }

    @Override
    public void close() {
        kill();
        survivors().forEach(ProcessHandle::destroyForcibly);
        await().atMost(LIMIT).until(() -> survivors().isEmpty());
    }

    private HotboardProcess awaitThat(String what, Callable<Boolean> condition) {
        try {
            await().atMost(LIMIT)
                    .ignoreException(UncheckedIOException.class)
                    .until(() -> !process.isAlive() || condition.call());
            if (process.isAlive() || condition.call()) {
                return this;
            }
            throw new IllegalStateException("it ended with status " + process.exitValue());
        } catch (Exception failure) {
            close();
            throw new AssertionError("Waited in vain for " + what + ". The output was:\n" + output(), failure);
        }
    }
}
