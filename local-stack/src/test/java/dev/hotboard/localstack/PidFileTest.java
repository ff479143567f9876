package dev.hotboard.localstack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PidFileTest {
    @TempDir
    Path directory;

    private PidFile pidFile;

    @BeforeEach
    void rememberThisProcess() throws IOException {
        pidFile = new PidFile(directory.resolve("server.pid"));
        pidFile.write(ProcessHandle.current());
    }

    @Test
    void theRememberedProcessIsFound() throws IOException {
        assertThat(pidFile.find()).contains(ProcessHandle.current());
    }

    @Test
    void aStrangerWithTheSameIdIsNotFound() throws IOException {
        Files.writeString(pidFile.file(), Files.readString(pidFile.file()).replaceFirst(" \\d+ ", " 1000000 "));

        assertThat(pidFile.find()).isEmpty();
    }

    @Test
    void aCopyOfTheDirectoryDoesNotClaimTheProcess(@TempDir Path copy) throws IOException {
        Path copied = Files.copy(pidFile.file(), copy.resolve("server.pid"));

        assertThat(new PidFile(copied).find()).isEmpty();
    }

    @Test
    void aTornFileNamesNoProcess() throws IOException {
        Files.writeString(pidFile.file(), Long.toString(ProcessHandle.current().pid()));

        assertThat(pidFile.find()).isEmpty();
    }
}
