package dev.hotboard.app.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@DisabledIfSystemProperty(named = "quick", matches = ".*", disabledReason = "-Dquick builds no archive")
class ArchiveIT {
    @Test
    void itRunsThroughALinkFromAPathWithSpacesInAnyLocale(@TempDir Path home) throws IOException {
        Shell shell = new Shell(
                home,
                Map.of(
                        "ARCHIVE", System.getProperty("hotboard.archive"),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "LC_ALL", "C"));
        shell.output("mkdir 'my apps' && tar -xzf \"$ARCHIVE\" -C 'my apps' && ln -s my*/*/bin/hotboard .");

        assertThat(shell.output("ls my*")).matches("hotboard-\\S+\n");
        assertThat(shell.output("cat my*/*/LICENSE")).contains("Apache License");
        assertThat(shell.output("grep -A1 ^com.mysql: my*/*/THIRD-PARTY.txt")).contains("Universal FOSS Exception");
        assertThat(shell.output("./hotboard --version")).matches("hotboard \\d+\\.\\d+\\.\\S+\n");
        assertThat(shell.output("eval \"$(./hotboard completion)\" && complete -p hotboard"))
                .contains("_complete_hotboard");
        assertThat(shell.run("./hotboard serve --roles $'\\xc3\\xa9'").output()).contains("é");
    }
}
