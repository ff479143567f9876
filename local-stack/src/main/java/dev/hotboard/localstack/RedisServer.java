package dev.hotboard.localstack;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;

/** Redis as a child process. */
public final class RedisServer extends ChildServer {
    /** How many logical databases the server has. */
    public static final int DATABASES = 256;

    private static final Pattern VERSION = Pattern.compile(" v=(\\d{1,4})\\.");
    private static final int OLDEST_MAJOR_VERSION = 7;
    private static final String CONFIGURATION = """
            bind %s
            port %d
            requirepass %s
            databases %d
            appendonly %s
            save ""
            shutdown-on-sigterm save
            """;

    private final Durability durability;
    private final Programs programs;

    public RedisServer(Path directory, Endpoint endpoint, Durability durability, Programs programs) {
        super(CondaPackage.REDIS, directory, endpoint);
        this.durability = durability;
        this.programs = programs;
    }

    /** The URL of database 0, with the password. */
    public URI url() {
        return URI.create("redis://:" + password() + "@" + HOST + ":" + port() + "/0");
    }

    @Override
    public String name() {
        return "Redis";
    }

    @Override
    void launch() throws IOException {
        String appendOnly = durability == Durability.DURABLE ? "yes" : "no";
        Path file = directory.resolve("redis.conf");
        Secrets.write(file, CONFIGURATION.formatted(HOST, port(), password(), DATABASES, appendOnly));
        child.start(command(file), this::answers);
    }

    static boolean suits(String versionLine) {
        Matcher version = VERSION.matcher(versionLine);
        return version.find() && Integer.parseInt(version.group(1)) >= OLDEST_MAJOR_VERSION;
    }

    private List<String> command(Path configuration) {
        Path program = programs.locate(
                CondaPackage.REDIS,
                found -> Programs.versionOf(found).filter(RedisServer::suits).isPresent());
        // In the terminal's process group, Ctrl-C would stop Redis at once, before its clients have finished.
        Stream<Path> ownSession = programs.onPath("setsid").limit(1);
        return Stream.concat(ownSession, Stream.of(program, configuration))
                .map(Path::toString)
                .toList();
    }

    private boolean answers() {
        try (Jedis client = new Jedis(url())) {
            // Unlike PING in some versions, this is refused until the data is loaded.
            return client.dbSize() >= 0;
        } catch (JedisException e) {
            return false;
        }
    }
}
