package dev.hotboard.app.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two start scripts in a tiny checkout. Its Maven copies a source to the jar, and its Java prints the jar. */
class LauncherTest {
    private static final String CHECKOUT = """
            set -e
            mkdir -p "my checkout/app/src/main" jdk/bin
            cp "$REPOSITORY/hotboard" "my checkout"
            cp -R "$REPOSITORY/app/src/dist" "my checkout/app/src"
            touch "my checkout/pom.xml" "my checkout/app/pom.xml" library.jar
            echo first > "my checkout/app/src/main/source"
            ln -s "my checkout/hotboard" hotboard

            echo '#!/bin/sh' > jdk/bin/javac
            cat > jdk/bin/mvn <<'END'
            #!/bin/sh
            echo build >> ../builds
            grep -qv broken app/src/main/source || exit 1
            mkdir -p app/target
            cp app/src/main/source app/target/hotboard-app.jar
            printf %s "$JAVA_HOME/../library.jar" > app/target/classpath.txt
            END
            cat > jdk/bin/java <<'END'
            #!/bin/sh
            [ "$2" = -version ] && exit
            while [ "$1" != -cp ]; do shift; done
            echo "process $$ in $PWD with <$4>"
            read -r _
            cat "${2%/*}/hotboard-app.jar"
            END
            chmod +x jdk/bin/*
            """;

    @TempDir
    Path home;

    private Shell shell;

    @BeforeEach
    void layOutACheckout() throws IOException {
        home = home.toRealPath();
        shell = new Shell(
                home,
                Map.of(
                        "REPOSITORY", Path.of("..").toAbsolutePath().toString(),
                        "JAVA_HOME", home + "/jdk",
                        "PATH", home + "/jdk/bin:" + System.getenv("PATH")));
        shell.output(CHECKOUT);
    }

    @Test
    void manyStartsBuildOnceAndKeepTheCallersDirectoryAndArguments() throws IOException {
        shell.output("./hotboard & ./hotboard & wait");

        assertThat(shell.output("./hotboard 'two words'")).endsWith(" in " + home + " with <two words>\nfirst\n");
        assertThat(home.resolve("builds")).hasContent("build");
    }

    @Test
    void aRebuildLeavesARunningInstanceItsJarsAndRemovesThemLater() throws IOException {
        shell.output("./hotboard");
        Process running = shell.start("exec ./hotboard up");
        try (BufferedReader output = running.inputReader(StandardCharsets.UTF_8)) {
            assertThat(output.readLine()).startsWith("process " + running.pid() + " ");

            edit("second");
            assertThat(shell.output("./hotboard")).endsWith("second\n");

            running.getOutputStream().close();
            assertThat(output.readLine()).isEqualTo("first");
        } finally {
            running.destroy();
            running.onExit().join();
        }

        edit("third");
        shell.output("./hotboard");
        assertThat(shell.output("ls -d my*/.hotboard-build/build.*")).hasLineCount(1);
    }

    @Test
    void aFailedBuildRunsNothingAndBlocksNothing() throws IOException {
        shell.output("./hotboard");
        edit("broken");

        Shell.Result failed = shell.run("./hotboard");
        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.output()).endsWith("the build failed.\n");

        edit("mended");
        assertThat(shell.output("./hotboard")).endsWith("mended\n");
    }

    @Test
    void aMissingJavaIsNamedInOneLine() throws IOException {
        String withoutJava = "JAVA_HOME=$PWD/nowhere ./hotboard";
        assertThat(shell.run(withoutJava).output()).hasLineCount(1).contains("needs a JDK, version 17");

        shell.output("./hotboard");
        assertThat(shell.run(withoutJava).output()).hasLineCount(1).contains("needs Java 17");
    }

    /** Also ages what was there, because file times are too coarse to order steps this quick. */
    private void edit(String source) throws IOException {
        shell.output("find my* ! -type l -exec touch -t 202001010000 {} +");
        Files.writeString(home.resolve("my checkout/app/src/main/source"), source + "\n");
    }
}
