package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Remembers a process by its id and its start time, because an id alone is soon given to a stranger. */
record PidFile(Path file) {
    private static final Pattern FORMAT = Pattern.compile("(\\d{1,18}) (\\d{1,18})\\s*");

    // Linux derives start times from the boot time, which moves a little when the clock is corrected.
    private static final long TOLERANCE_MILLIS = 2_000;

    void write(ProcessHandle process) throws IOException {
        Secrets.write(file, process.pid() + " " + startMillis(process) + "\n");
    }

    /** The remembered process, if it is still there. */
    Optional<ProcessHandle> find() throws IOException {
        Matcher saved = FORMAT.matcher(Files.exists(file) ? Files.readString(file) : "");
        if (!saved.matches()) {
            return Optional.empty();
        }
        long started = Long.parseLong(saved.group(2));
        return ProcessHandle.of(Long.parseLong(saved.group(1)))
                .filter(process -> started > 0 && Math.abs(startMillis(process) - started) <= TOLERANCE_MILLIS);
    }

    private static long startMillis(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }
}
