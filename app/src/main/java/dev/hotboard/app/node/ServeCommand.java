package dev.hotboard.app.node;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.settings.Settings;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hotboard serve}. */
@Command(name = "serve", description = "Run some roles against existing MySQL, Redis and Kafka servers.")
public final class ServeCommand implements Callable<Integer> {
    @Mixin
    private final DataDirOption dataDir = new DataDirOption();

    @Option(
            names = "--roles",
            required = true,
            split = ",",
            paramLabel = "ROLE",
            description = "gateway, user, article, comment, like, view (write means these five), relay, ranker, query,"
                    + " notifier, source or all.")
    private List<String> roleNames = List.of();

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The HTTP port (default: 8080 with the gateway, else any free one).")
    private int port = -1;

    @Override
    public Integer call() throws InterruptedException {
        Settings settings = dataDir.settings();
        Set<Role> roles = Role.named(roleNames, settings);
        int chosenPort = port >= 0 ? port : roles.contains(Role.GATEWAY) ? 8080 : 0;
        Node node = Node.start(settings, dataDir.path(), roles, chosenPort);
        Runtime.getRuntime().addShutdownHook(new Thread(node::close, "shutdown"));
        Logger log = LoggerFactory.getLogger(ServeCommand.class);
        log.info("Serving {} on port {}", roles.stream().map(Role::label).toList(), node.port());
        Thread.currentThread().join();
        return 0;
    }
}
