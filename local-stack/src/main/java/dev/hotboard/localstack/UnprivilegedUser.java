package dev.hotboard.localstack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Who runs a program that refuses to run as root: this process's user, or {@code nobody} in place of root. */
final class UnprivilegedUser {
    static final boolean REPLACES_ROOT = "root".equals(System.getProperty("user.name"));

    private static final String NOBODY = "65534";

    private UnprivilegedUser() {}

    /** The command line that runs the program as that user, with no process in between. */
    static List<String> command(Path program, String... arguments) {
        List<String> command = new ArrayList<>();
        if (REPLACES_ROOT) {
            command.addAll(List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups"));
        }
        command.add(program.toString());
        command.addAll(List.of(arguments));
        return command;
    }

    /** Makes that user the owner of a file that this process has created. */
    static void give(Path file) throws IOException {
        if (REPLACES_ROOT) {
            Files.setAttribute(file, "unix:uid", Integer.valueOf(NOBODY));
        }
    }

    /** Whether that user may run this program, or enter this directory. */
    static boolean reaches(Path path) {
        return succeeds(command(Path.of("test"), "-x", path.toString()));
    }

    /** Runs a short command to its end, and discards its output. */
    static boolean succeeds(List<String> command) {
        try {
            Process process = ChildProcess.builderFor(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return process.onExit().join().exitValue() == 0;
        } catch (IOException e) {
            throw new LocalStackException("cannot run " + command.get(0) + ": " + e.getMessage(), e);
        }
    }
}
