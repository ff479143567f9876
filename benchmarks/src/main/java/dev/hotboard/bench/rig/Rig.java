package dev.hotboard.bench.rig;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.bench.worker.Contender;
import dev.hotboard.localstack.Directories;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Owns a temporary folder, a {@code hotboard infra} in it and the workers, and removes them all, also on Ctrl-C. */
public final class Rig implements AutoCloseable {
    /** Where a build leaves it in a checkout. */
    public static final String BENCHMARK_JAR = "benchmarks/target/hotboard-benchmarks.jar";

    private final Path build;
    private final Path folder;
    private final Quiet quiet;
    private final List<String> rankerFlags;
    private final Deque<Child> children = new ArrayDeque<>();
    private final Map<String, Worker> workers = new HashMap<>();
    private List<String> shippedJava = List.of();
    private int sites;

    /**
     * Makes the folder, and starts nothing yet.
     *
     * @param rankerFlags further flags for the JVMs that run this build's ranker alone
     */
    public Rig(Path build, Path dataDir, Plan plan, List<String> rankerFlags) throws IOException {
        this.rankerFlags = rankerFlags;
        this.quiet = new Quiet(plan.window());
        this.build = build;
        this.folder = Files.createTempDirectory(Files.createDirectories(dataDir), "bench-");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    public void startServers() throws IOException {
        Child infra = hotboard("infra", "--data-dir", folder.toString());
        infra.awaitLine("The servers are ready");
        shippedJava = infra.javaCommand();
    }

    public Path folder() {
        return folder;
    }

    /** Runs a command of the packaged product. */
    public Child hotboard(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, build.resolve("bin/hotboard").toString());
        return start("hotboard " + arguments[0], command);
    }

    /** A new, empty installation on the shared servers. */
    public Site newSite(Map<String, String> settings) {
        Map<String, String> all = Settings.readFile(folder);
        all.putAll(settings);
        return new Site(++sites, all, folder);
    }

    /** The contender's JVM, which has the flags that the launcher gave to {@code infra} and stays warm between runs. */
    public Worker worker(Contender contender) throws IOException {
        return worker(contender.name(), command(contender));
    }

    /** A ranker's JVM that nothing has run in. */
    public Worker newRanker() throws IOException {
        return new Worker(start(Contender.RANKER.name(), command(Contender.RANKER)), quiet);
    }

    /** The ranker of another checkout, run by that checkout's own benchmark worker, with this launcher's flags. */
    public Worker rankerOf(Path checkout) throws IOException {
        String classPath = String.join(
                File.pathSeparator,
                checkout.resolve(BENCHMARK_JAR).toString(),
                checkout.resolve("app/target/hotboard-app.jar").toString(),
                Files.readString(checkout.resolve("app/target/classpath.txt")).strip());
        List<String> command = new ArrayList<>(shippedJava);
        command.addAll(List.of("-cp", classPath, Contender.class.getName(), Contender.RANKER.name()));
        return worker("The release's ranker", command);
    }

    private List<String> command(Contender contender) {
        List<String> command = new ArrayList<>(contender.isBaseline() ? baselineJava() : shippedJava);
        if (contender == Contender.RANKER) {
            command.addAll(rankerFlags);
        }
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), Contender.class.getName(), contender.name()));
        return command;
    }

    /** The JVM of {@code FlinkJob} or of {@code DataStreamJob}. */
    public Worker flink(String job) throws IOException {
        String classPath = build.resolve("flink") + File.separator + "*";
        // With four times Hotboard's heap.
        List<String> command = new ArrayList<>(baselineJava());
        command.addAll(List.of(
                "-Xms2g",
                "-Xmx2g",
                "-Djava.io.tmpdir=" + folder,
                "-Dslf4j.internal.verbosity=ERROR",
                "-cp",
                classPath,
                "dev.hotboard.bench.flink." + job));
        return worker(job, command);
    }

    /** The launcher's limit on inlining may cost a warm program speed, so no baseline is held to it. */
    private List<String> baselineJava() {
        return shippedJava.stream()
                .filter(flag -> !flag.startsWith("-XX:InlineSmallCode"))
                .toList();
    }

    private Worker worker(String name, List<String> command) throws IOException {
        Worker known = workers.get(name);
        if (known == null || !known.process().isAlive()) {
            known = new Worker(start(name, command), quiet);
            workers.put(name, known);
        }
        return known;
    }

    private synchronized Child start(String name, List<String> command) throws IOException {
        Child child = new Child(name, command);
        children.push(child);
        return child;
    }

    @Override
    public synchronized void close() {
        while (!children.isEmpty()) {
            children.pop().close();
        }
        try {
            Directories.delete(folder);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
