package dev.hotboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.bench.report.Report;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Plan;
import dev.hotboard.bench.rig.Rig;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.InvalidRulesException;
import dev.hotboard.rules.SiteRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code ./hotboard bench}. The launcher names the build to measure in the property {@code hotboard.build}. */
@Command(
        name = "hotboard bench",
        description = "Measure Hotboard beside its baselines, on servers of its own in a temporary folder of the data"
                + " directory. Exits with 1 if a part fails, but not for a missed target.",
        subcommands = ChartCommand.class)
public final class BenchCommand implements Callable<Integer> {
    @Mixin
    private final DataDirOption dataDir = new DataDirOption();

    @Option(names = "--quick", description = "Smaller inputs and shorter runs: the main ratios alone.")
    private boolean quick;

    @Option(names = "--json", paramLabel = "FILE", description = "Write the figures there, anew after each part.")
    private @Nullable Path json;

    @Option(names = "--log", paramLabel = "FILE.ndjson.gz", description = "Also drain this real log of events.")
    private @Nullable Path log;

    @Option(
            names = "--release",
            paramLabel = "DIR",
            description = "Also drain against the ranker of this built checkout of an earlier release.")
    private @Nullable Path release;

    @Option(
            names = "--rules",
            paramLabel = "FILE",
            description = "The rules of the parts rules and rebuild. By default, the benchmark's own 13 rankings.")
    private @Nullable Path rules;

    @Option(names = "--rounds", paramLabel = "N", description = "How often each figure is measured. By default, 3.")
    private @Nullable Integer rounds;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description =
                    "How long a ranker or Flink drains before it is measured. By default, 100, or 16 with --quick.")
    private @Nullable Integer warmUp;

    @Option(
            names = "--ranker-flag",
            paramLabel = "FLAG",
            description = "A further flag for the JVM of this build's ranker, as in --ranker-flag=-Xlog:gc:gc.log.")
    private List<String> rankerFlags = new ArrayList<>();

    @Option(names = "--only", split = ",", paramLabel = "PART", description = "Some of: ${COMPLETION-CANDIDATES}.")
    private Set<Part> parts = EnumSet.noneOf(Part.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help message and exit.")
    boolean help;

    @Spec
    private @Nullable CommandSpec spec;

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new BenchCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println("hotboard: " + Text.printable(Causes.summary(failure)));
                    return 1;
                });
    }

    @Override
    public Integer call() throws IOException {
        CommandLine command = Objects.requireNonNull(spec).commandLine();
        if (log != null && !Files.isRegularFile(log)) {
            throw new ParameterException(command, "--log: there is no file " + Text.quote(log.toString()));
        }
        if (log == null && parts.equals(Set.of(Part.LOG))) {
            throw new ParameterException(command, "--only log needs --log");
        }
        if (release != null && !Files.isRegularFile(release.resolve(Rig.BENCHMARK_JAR))) {
            throw new ParameterException(
                    command,
                    "--release: " + Text.quote(release.toString())
                            + " is not a checkout in which `mvn -DskipTests package` has run");
        }
        if (release == null && parts.contains(Part.RELEASE)) {
            throw new ParameterException(command, "--only release needs --release");
        }
        Plan plan = plan(command);
        String ownRules = ownRules(command);
        if (parts.isEmpty()) {
            parts = quick ? EnumSet.range(Part.DRAIN, Part.READS) : EnumSet.allOf(Part.class);
            if (log != null) {
                parts.add(Part.LOG);
            }
            if (release != null) {
                parts.add(Part.RELEASE);
            }
        }
        PrintWriter out = command.getOut();
        Report report = new Report(quick ? "quick" : "full", out);
        save(report);
        try (Rig rig = new Rig(Path.of(System.getProperty("hotboard.build")), dataDir.path(), plan, rankerFlags)) {
            rig.startServers();
            Bench bench = new Bench(rig, plan, report, log, release, ownRules);
            for (Part part : parts) {
                report.part(part.toString(), () -> part.measure(bench));
                save(report);
            }
        }
        report.printRatios();
        return report.hasFailures() ? 1 : 0;
    }

    private Plan plan(CommandLine command) {
        if (rounds != null && rounds < 1) {
            throw new ParameterException(command, "--rounds must be 1 or more");
        }
        if (warmUp != null && warmUp < 0) {
            throw new ParameterException(command, "--warm-up must be 0 or more");
        }
        Plan plan = quick ? Plan.QUICK : Plan.FULL;
        plan = rounds == null ? plan : plan.withRounds(rounds);
        return warmUp == null ? plan : plan.withEngineWarmUp(Duration.ofSeconds(warmUp));
    }

    private String ownRules(CommandLine command) throws IOException {
        if (rules != null && !Files.isRegularFile(rules)) {
            throw new ParameterException(command, "--rules: there is no file " + Text.quote(rules.toString()));
        }
        try (InputStream file =
                rules == null ? BenchCommand.class.getResourceAsStream("rules.yaml") : Files.newInputStream(rules)) {
            byte[] bytes = file.readNBytes(SiteRules.MAX_BYTES + 1);
            SiteRules.parse(bytes, RankingRules.DEFAULT);
            return new String(bytes, UTF_8);
        } catch (InvalidRulesException invalid) {
            throw new ParameterException(command, "--rules: " + invalid.getMessage(), invalid);
        }
    }

    private void save(Report report) throws IOException {
        if (json != null) {
            Files.writeString(json, report.json());
        }
    }
}
