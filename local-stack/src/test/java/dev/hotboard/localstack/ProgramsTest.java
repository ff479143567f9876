package dev.hotboard.localstack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramsTest {
    // Stands in for conda: records its arguments, then puts a program under the prefix, which is the fourth.
    private static final String INSTALL = "echo \"$@\" >> calls; mkdir -p \"$4/bin\"; cp \"$0\" \"$4/bin/mysqld\"";

    @TempDir
    Path home;

    private Programs programs;

    @BeforeEach
    void useAnEmptyPathAndCache() throws IOException {
        Path bin = Files.createDirectory(home.resolve("my bin"));
        programs = new Programs(Map.of("PATH", bin.toString(), "HOME", home.toString()), line -> {});
    }

    @Test
    void aSuitableProgramOnThePathIsUsed() throws IOException {
        Path mysqld = script("mysqld", "echo 'mysqld  Ver 8.4.2 for Linux'");

        assertThat(MySqlProgram.locate(programs).executable()).isEqualTo(mysqld);
    }

    @Test
    void mariaDbIsPassedOverAndMySqlIsInstalledOnceForAllWhoAsk() throws IOException {
        script("mysqld", "echo 'mysqld  Ver 10.11.6-MariaDB for Linux'");
        script("conda", INSTALL);

        var other = CompletableFuture.supplyAsync(() -> MySqlProgram.locate(programs));
        MySqlProgram found = MySqlProgram.locate(programs);

        assertThat(found).isEqualTo(other.join());
        assertThat(found.executable()).isEqualTo(home.resolve(".cache/hotboard/mysql-8.4/bin/mysqld"));
        assertThat(Files.readAllLines(programs.cache().resolve("calls")))
                .singleElement()
                .asString()
                .endsWith("--channel conda-forge --override-channels mysql-server=8.4");
    }

    @Test
    void anInstallThatBrokeOffIsDoneAgain() throws IOException {
        script("micromamba", INSTALL + "; touch \"$4/half\"; echo 'no space left'; exit 1");
        assertThatThrownBy(() -> MySqlProgram.locate(programs)).hasMessageContaining("no space left");

        script("micromamba", INSTALL);

        assertThat(MySqlProgram.locate(programs).executable()).isExecutable();
        assertThat(programs.cache().resolve("mysql-8.4/half")).doesNotExist();
    }

    @Test
    void withoutAnInstallerTheMessageSaysWhatToGet() {
        assertThatThrownBy(() -> MySqlProgram.locate(programs))
                .isInstanceOf(LocalStackException.class)
                .hasMessageContainingAll("mysqld", "micromamba");
    }

    @ParameterizedTest
    @CsvSource({"8.0.40,false", "5.7.44,false", "8.4.0,true", "9.1.0,true", "11.4.2-MariaDB,false", "unknown,false"})
    void onlyMySqlFromEightPointFourSuits(String version, boolean suits) {
        assertThat(MySqlProgram.suits("/usr/sbin/mysqld  Ver " + version + " for Linux"))
                .isEqualTo(suits);
    }

    private Path script(String name, String body) throws IOException {
        Path file = Files.writeString(home.resolve("my bin").resolve(name), "#!/bin/sh\n" + body + "\n");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
