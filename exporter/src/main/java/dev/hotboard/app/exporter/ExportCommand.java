package dev.hotboard.app.exporter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hotboard export}. */
@Command(name = "export", description = "Write the kept history to standard output, as NDJSON that import reads.")
public final class ExportCommand implements Runnable {
    private static final int BUFFER_CHARACTERS = 64 << 10;

    private final OutputStream output;

    @Option(names = "--temp-dir", paramLabel = "DIR", description = "Where it is sorted (default: the system's).")
    private Path tempDir = Path.of(System.getProperty("java.io.tmpdir"));

    @Mixin
    private DataDirOption dataDir = new DataDirOption();

    /** Not {@code System.out}, which hides a full disk and a closed pipe. */
    ExportCommand() {
        this(new FileOutputStream(FileDescriptor.out));
    }

    ExportCommand(OutputStream output) {
        this.output = output;
    }

    @Override
    public void run() {
        KeptHistory history = new KeptHistory(dataDir.settings());
        Writer lines = new BufferedWriter(new OutputStreamWriter(output, UTF_8), BUFFER_CHARACTERS);
        try {
            history.read(tempDir, new HistoryEvents(refusedBefore(history.days()), event -> write(event, lines)));
            lines.flush();
        } catch (IOException failure) {
            throw unwritable(failure);
        }
    }

    /** What a site with the same limit would refuse a day from now. */
    private static long refusedBefore(int historyDays) {
        return historyDays == 0
                ? Long.MIN_VALUE
                : Instant.now().minus(Duration.ofDays(historyDays - 1L)).toEpochMilli();
    }

    private static void write(Event event, Writer lines) {
        try {
            // The escapes are JSON's own, so the values stay the same.
            lines.append(Text.printable(new String(EventJson.write(event), UTF_8)))
                    .append('\n');
        } catch (IOException failure) {
            throw unwritable(failure);
        }
    }

    private static StartupException unwritable(IOException failure) {
        return new StartupException(
                "Cannot write the export, so it is incomplete: " + Causes.summary(failure) + ".", failure);
    }
}
