package dev.hotboard.app.up;

import static dev.hotboard.app.settings.SettingsCatalog.ADMIN_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.BIND;
import static dev.hotboard.app.settings.SettingsCatalog.INGEST_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.KAFKA_SERVERS;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_URL;
import static dev.hotboard.app.settings.SettingsCatalog.READ_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.REDIS_URL;
import static dev.hotboard.app.settings.SettingsCatalog.SOURCE;
import static dev.hotboard.app.settings.SettingsCatalog.URL;
import static dev.hotboard.app.settings.SettingsCatalog.ZONE;

import dev.hotboard.app.demo.Demo;
import dev.hotboard.app.demo.DemoRules;
import dev.hotboard.app.node.Node;
import dev.hotboard.app.node.Role;
import dev.hotboard.app.rules.StartingRules;
import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.settings.Setting;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.Server;
import dev.hotboard.plumbing.health.Health;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.health.StartupException;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code hotboard up}. */
@Command(name = "up", description = "Run everything on this machine: MySQL, Redis, Kafka and all roles.")
public final class UpCommand implements Callable<Integer> {
    static final int DEFAULT_PORT = 8080;
    private static final String DEMO_DIR = ".hotboard-demo";

    @Mixin
    private final DataDirOption dataDir = new DataDirOption();

    @Option(names = "--port", paramLabel = "N", description = "The HTTP port, or 0 for a free one (default: 8080).")
    private int port = DEFAULT_PORT;

    @Option(
            names = "--demo",
            description =
                    "Let made-up readers keep the lists moving. The default data directory is then " + DEMO_DIR + ".")
    private boolean demo;

    @Option(names = "--rules", paramLabel = "FILE", description = "Put these signals and rankings in force.")
    private @Nullable File rulesFile;

    @Option(
            names = "--source",
            paramLabel = "FILE",
            description = "Rank the site whose tables this file names, with no MySQL and no board of Hotboard's own.")
    private @Nullable Path sourceFile;

    private @Nullable StartingRules rules;
    private @Nullable DemoRules demoRules;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        if (port < 0 || port > 65_535) {
            throw new StartupException("--port must be from 0 to 65535, not " + port + ".");
        }
        if (port == 0) {
            port = Ports.free();
        }
        RunSettings settings = new RunSettings(System.getenv());
        if (sourceFile != null) {
            settings.set(SOURCE, sourceFile.toString());
        }
        if (demo && !dataDir.isGiven()) {
            refuseOwnServers(settings);
        }
        rules = rulesFile == null ? null : new StartingRules(rulesFile, settings.settings());
        settings.set(URL, url(port));
        settings.set(BIND, Server.HOST);
        Progress progress =
                new Progress(Objects.requireNonNull(spec).commandLine().getOut());
        LocalRun run = new LocalRun(directory(), settings, progress);
        run.run(() -> check(settings, progress), stop -> serve(run, stop, progress));
        return 0;
    }

    static String url(int port) {
        return "http://" + Server.HOST + ":" + port;
    }

    private Path directory() {
        return demo ? dataDir.pathOr(DEMO_DIR) : dataDir.path();
    }

    /** A shell that has loaded a real site's settings must not fill that site with made-up articles by accident. */
    private static void refuseOwnServers(RunSettings settings) {
        for (Setting<?> server : List.of(MYSQL_URL, REDIS_URL, KAFKA_SERVERS)) {
            if (settings.has(server)) {
                throw new StartupException("--demo would write made-up articles to the server in " + server.name()
                        + ". Unset that, or give --data-dir if you mean it.");
            }
        }
    }

    private void check(RunSettings settings, Progress progress) {
        checkPort();
        // Unlike the env file, this is there from before the source's first event.
        boolean hasRead = Files.exists(Node.sourceState(directory()));
        if (!settings.has(SOURCE)) {
            if (hasRead) {
                throw RunSettings.holdsSource();
            }
        } else if (demo) {
            throw new StartupException("--demo writes to Hotboard's own board, and with a source there is none.");
        } else {
            new SourcePreflight(settings.settings(), hasRead, progress).run();
        }
    }

    private void checkPort() {
        if (!Ports.isFree(port)) {
            throw new StartupException(
                    "Port " + port + " is in use or not open to this user. Choose another with --port.");
        }
    }

    private void serve(LocalRun run, StopSignal stop, Progress progress) {
        Settings settings = run.settings().settings();
        if (demo && settings.find(READ_TOKEN).isPresent()) {
            throw new StartupException("--demo needs public lists. Give " + READ_TOKEN.name() + " an empty value.");
        }
        progress.accept("Preparing tables and topics, and starting the roles");
        Health health = new Health();
        if (rules != null) {
            health.register("rules", rules::state);
        } else if (demo) {
            demoRules = new DemoRules(URI.create(url(port)), settings.get(ADMIN_TOKEN));
            health.register("rules", demoRules::state);
        }
        stop.interrupting(() -> Node.start(settings, directory(), Role.all(settings), port, run::storeSettings, health))
                .ifPresent(node -> runUntilStopped(node, settings, stop, progress));
    }

    private void runUntilStopped(Node node, Settings settings, StopSignal stop, Progress progress) {
        try (node) {
            if (new ReadinessWait(node, progress).endsBefore(stop, () -> advanceRules(settings))) {
                progress.accept("");
                progress.accept("Hotboard is ready at " + url(port));
                progress.accept("  Try:     curl " + url(port) + "/api/rankings/daily");
                progress.accept("  Tokens:  " + Settings.file(directory()));
                progress.accept("  Stop:    Ctrl-C");
                if (demo) {
                    runDemo(settings, node, stop, progress);
                } else {
                    stop.await();
                }
            }
            progress.accept("Stopping");
        }
    }

    private void advanceRules(Settings settings) {
        if (rules != null) {
            rules.advance(settings);
        } else if (demoRules != null) {
            demoRules.advance();
        }
    }

    private void runDemo(Settings settings, Node node, StopSignal stop, Progress progress) {
        PeriodicJob readers = Demo.start(
                URI.create(url(port)), directory(), settings.get(ZONE), node.monitor(), settings.get(INGEST_TOKEN));
        try (readers) {
            progress.accept("");
            progress.accept("Demo: made-up readers are writing, liking and commenting. Watch at " + url(port));
            progress.accept("  A ring of five accounts pushes \"" + Demo.ringTitle() + "\" to the top. To stop it:");
            progress.accept("  1. At " + url(port) + "/?view=admin enter " + ADMIN_TOKEN.name() + " from "
                    + Settings.file(directory()));
            progress.accept(
                    "  2. Open the article, choose \"Who pushed it\", and exclude the five with all the comments.");
            stop.await();
        }
    }
}
