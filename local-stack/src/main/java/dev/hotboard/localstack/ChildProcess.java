package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one program at a time in a directory, which holds its {@code NAME.log} and {@code NAME.pid}. */
final class ChildProcess {
    private static final Logger LOG = LoggerFactory.getLogger(ChildProcess.class);
    private static final Duration START_LIMIT = Duration.ofMinutes(10);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(30);
    private static final long POLL_MILLIS = 25;

    private final String name;
    private final Path directory;
    private final Path log;
    private final PidFile pidFile;
    private volatile @Nullable Process process;

    ChildProcess(String name, Path directory) {
        this.name = name;
        this.directory = directory;
        this.log = directory.resolve(name + ".log");
        this.pidFile = new PidFile(directory.resolve(name + ".pid"));
    }

    /** Hotboard's settings hold passwords and tokens, so no child inherits them. */
    static ProcessBuilder builderFor(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(variable -> variable.startsWith("HOTBOARD_"));
        return builder;
    }

    /** Ends the process that a killed JVM left running in this directory, if there is one. */
    void endLeftover() throws IOException {
        pidFile.find().ifPresent(this::end);
    }

    /** Runs a command to its end, which must be a success. */
    void run(List<String> command) throws IOException {
        Process started = launch(command);
        try {
            if (started.waitFor() != 0) {
                throw failure("ended with status " + started.exitValue());
            }
        } catch (InterruptedException e) {
            throw abandon(e);
        }
    }

    /** Starts a server and waits until it answers. */
    void start(List<String> command, BooleanSupplier answers) throws IOException {
        Process started = launch(command);
        long deadline = System.nanoTime() + START_LIMIT.toNanos();
        try {
            while (!answers.getAsBoolean()) {
                if (started.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    throw failure("ended with status " + started.exitValue());
                }
                if (System.nanoTime() - deadline > 0) {
                    kill();
                    throw failure("did not answer within " + START_LIMIT.toMinutes() + " minutes");
                }
            }
        } catch (InterruptedException e) {
            throw abandon(e);
        }
    }

    boolean isRunning() {
        Process current = process;
        return current != null && current.isAlive();
    }

    void stop() {
        Process current = process;
        if (current != null) {
            end(current.toHandle());
            current.onExit().join();
        }
    }

    void kill() {
        Process current = process;
        if (current != null) {
            // The parent goes first, or it would replace its children.
            List<ProcessHandle> descendants = current.descendants().toList();
            current.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            current.onExit().join();
            descendants.forEach(ChildProcess::awaitEnd);
        }
    }

    private Process launch(List<String> command) throws IOException {
        if (Files.exists(log)) {
            Files.move(log, log.resolveSibling(name + ".log.1"), StandardCopyOption.REPLACE_EXISTING);
        }
        Process started = builderFor(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process = started;
        started.getOutputStream().close();
        pidFile.write(started.toHandle());
        return started;
    }

    private void end(ProcessHandle target) {
        target.destroy();
        if (!awaitEnd(target)) {
            LOG.warn(
                    "{} did not stop within {} s and is killed; it recovers at its next start",
                    name,
                    STOP_LIMIT.toSeconds());
            target.destroyForcibly();
            awaitEnd(target);
        }
    }

    private static boolean awaitEnd(ProcessHandle target) {
        long deadline = System.nanoTime() + STOP_LIMIT.toNanos();
        // An orphan that nobody reaps, as in a container without an init, stays "alive" but loses its command.
        while (target.isAlive() && target.info().command().isPresent()) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        }
        return true;
    }

    private LocalStackException abandon(InterruptedException cause) {
        kill();
        Thread.currentThread().interrupt();
        return new LocalStackException("the start of " + name + " was interrupted", cause);
    }

    private LocalStackException failure(String what) throws IOException {
        List<String> lines = new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
                .strip()
                .lines()
                .toList();
        String reason = lines.stream()
                .filter(line -> line.contains("[ERROR]") || line.contains("FATAL:"))
                .findFirst()
                .orElse(lines.isEmpty() ? "no output" : lines.get(lines.size() - 1));
        return new LocalStackException(name + " " + what + ": " + reason + " (see " + log + ")");
    }
}
