package dev.hotboard.localstack;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A {@code postgres} of version 14 or later with the programs beside it, and their command lines. */
record PostgresProgram(Path executable) {
    private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d{1,4})");
    private static final File DEBIAN = new File("/usr/lib/postgresql");

    // Root's own cache lies in a home directory that no other user may enter.
    private static final Path ROOTS_CACHE = Path.of("/var/cache/hotboard");

    static PostgresProgram locate(Programs programs) throws IOException {
        Optional<Path> present = Stream.concat(programs.onPath(CondaPackage.POSTGRES.program()), debians())
                .filter(PostgresProgram::isUsable)
                .findFirst();
        Path cache = UnprivilegedUser.REPLACES_ROOT ? ROOTS_CACHE : programs.cache();
        return new PostgresProgram(present.orElseGet(() -> programs.install(CondaPackage.POSTGRES, cache))
                .toRealPath());
    }

    static boolean suits(String versionLine) {
        Matcher version = VERSION.matcher(versionLine);
        return version.find() && Integer.parseInt(version.group(1)) >= 14;
    }

    List<String> initialize(Path data, String user, Path passwordFile, Durability durability) {
        List<String> command = UnprivilegedUser.command(
                executable.resolveSibling("initdb"),
                "--pgdata=" + data,
                "--username=" + user,
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--no-locale");
        if (durability == Durability.RELAXED) {
            command.add("--no-sync");
        }
        return command;
    }

    List<String> serve(Path data, int port, Durability durability) {
        List<String> command = UnprivilegedUser.command(
                executable,
                "-D",
                data.toString(),
                "--listen_addresses=" + Server.HOST,
                "--port=" + port,
                "--unix_socket_directories=",
                // In the data directory, so that a killed server leaves nothing in /dev/shm.
                "--dynamic_shared_memory_type=mmap");
        command.addAll(PostgresServer.settings(durability));
        return command;
    }

    /** The mode is {@code fast} or {@code immediate}. SIGTERM would wait for every client to leave. */
    List<String> stop(Path data, String mode) {
        return UnprivilegedUser.command(
                executable.resolveSibling("pg_ctl"), "stop", "--pgdata=" + data, "--mode=" + mode, "--timeout=10");
    }

    /** Debian keeps its servers off PATH. The newest comes first. */
    private static Stream<Path> debians() {
        return Stream.of(Objects.requireNonNullElse(DEBIAN.listFiles(), new File[0]))
                .sorted(Comparator.reverseOrder())
                .map(version -> version.toPath().resolve("bin/postgres"));
    }

    private static boolean isUsable(Path program) {
        try {
            Path real = program.toRealPath();
            return Files.isExecutable(real.resolveSibling("initdb"))
                    && Programs.versionOf(real).filter(PostgresProgram::suits).isPresent()
                    && UnprivilegedUser.reaches(real);
        } catch (IOException e) {
            return false;
        }
    }
}
