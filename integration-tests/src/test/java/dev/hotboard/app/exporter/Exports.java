package dev.hotboard.app.exporter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import picocli.CommandLine;

public final class Exports {
    private Exports() {}

    /** What {@code hotboard export} writes. */
    public static String of(Path dataDir) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(new CommandLine(new ExportCommand(bytes)).execute("--data-dir=" + dataDir))
                .isZero();
        return bytes.toString(UTF_8);
    }
}
