package dev.hotboard.bench;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.bench.report.Report;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Plan;
import dev.hotboard.bench.rig.Rig;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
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

    @Option(
            names = "--quick",
            description = "Smaller inputs and shorter runs: the eight main ratios in under 10 minutes.")
    private boolean quick;

    @Option(names = "--json", paramLabel = "FILE", description = "Write the figures there, anew after each part.")
    private @Nullable Path json;

    @Option(names = "--log", paramLabel = "FILE.ndjson.gz", description = "Also drain this real log of events.")
    private @Nullable Path log;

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
        if (parts.isEmpty()) {
            parts = quick ? EnumSet.range(Part.DRAIN, Part.READS) : EnumSet.allOf(Part.class);
            if (log != null) {
                parts.add(Part.LOG);
            }
        }
        PrintWriter out = command.getOut();
        Report report = new Report(quick ? "quick" : "full", out);
        save(report);
        Plan plan = quick ? Plan.QUICK : Plan.FULL;
        try (Rig rig = new Rig(Path.of(System.getProperty("hotboard.build")), dataDir.path(), plan)) {
            rig.startServers();
            Bench bench = new Bench(rig, plan, report, log);
            for (Part part : parts) {
                report.part(part.toString(), () -> part.measure(bench));
                save(report);
            }
        }
        report.printRatios();
        return report.hasFailures() ? 1 : 0;
    }

    private void save(Report report) throws IOException {
        if (json != null) {
            Files.writeString(json, report.json());
        }
    }
}
