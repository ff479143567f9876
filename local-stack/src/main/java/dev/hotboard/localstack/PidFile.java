package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Remembers a process by its id, its start time and its directory's inode. An id alone is soon given to a stranger, and
 * a copy of a data directory must not claim the servers of the original.
 */
record PidFile(Path file) {
    private static final Pattern FORMAT = Pattern.compile("(\\d{1,18}) (\\d{1,18}) (.+)\n");

    // Linux derives start times from the boot time, which moves a little when the clock is corrected.
    private static final long TOLERANCE_MILLIS = 2_000;

    void write(ProcessHandle process) throws IOException {
        Files.writeString(file, process.pid() + " " + startMillis(process) + " " + directoryKey() + "\n");
    }

    /** The remembered process, if it is still there. */
    Optional<ProcessHandle> find() throws IOException {
        Matcher saved = FORMAT.matcher(Files.exists(file) ? Files.readString(file) : "");
        if (!saved.matches() || !saved.group(3).equals(directoryKey())) {
            return Optional.empty();
        }
        long started = Long.parseLong(saved.group(2));
        return ProcessHandle.of(Long.parseLong(saved.group(1)))
                .filter(process -> started > 0 && Math.abs(startMillis(process) - started) <= TOLERANCE_MILLIS);
    }

    private String directoryKey() throws IOException {
        return String.valueOf(Files.readAttributes(file.getParent(), BasicFileAttributes.class)
                .fileKey());
    }

    private static long startMillis(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }
}
