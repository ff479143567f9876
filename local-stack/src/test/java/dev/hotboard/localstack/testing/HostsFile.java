package dev.hotboard.localstack.testing;

import dev.hotboard.localstack.Server;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;

/** Made-up host names for a JVM that a test starts. */
public final class HostsFile {
    private HostsFile() {}

    /** The flag with which a JVM finds these names and the machine's own on loopback, and asks no name server. */
    public static String flag(Path directory, String... names) throws IOException {
        String own = InetAddress.getLocalHost().getHostName();
        String line = String.join(" ", Server.HOST, "localhost", own, String.join(" ", names));
        return "-Djdk.net.hosts.file=" + Files.writeString(directory.resolve("hosts"), line + "\n");
    }
}
