package dev.hotboard.app.importer;

import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;
import static dev.hotboard.app.settings.SettingsCatalog.ZONE;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.AgeLimit;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Checks a whole file before it sends any of it, because an event cannot be taken back. */
@Command(
        name = "import",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Import events or existing articles from NDJSON or CSV, plain or gzipped.")
public final class ImportCommand implements Callable<Integer> {
    private final Clock clock;
    private final Function<Settings, Destination> connect;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE", description = "The file, or - for standard input.")
    private String file = "-";

    @Mixin
    private MappingOptions mapping = new MappingOptions();

    @Option(names = "--dry-run", description = "Check and count, but send nothing. Needs no server.")
    private boolean dryRun;

    @Option(
            names = "--keep-going",
            description = "Send the good rows even if some are bad. The exit status is still 1.")
    private boolean keepGoing;

    @Option(names = "--max-errors", paramLabel = "N", description = "How many bad rows to show (default: 100).")
    private long maxErrors = 100;

    @Option(names = "--temp-dir", paramLabel = "DIR", description = "Where rows are sorted (default: the system's).")
    private Path tempDir = Path.of(System.getProperty("java.io.tmpdir"));

    @Mixin
    private DataDirOption dataDir = new DataDirOption();

    ImportCommand() {
        this(Clock.systemUTC(), RunningHotboard::new);
    }

    ImportCommand(Clock clock, Function<Settings, Destination> connect) {
        this.clock = clock;
        this.connect = connect;
    }

    @Override
    public Integer call() {
        ImportReport report = new ImportReport(spec.commandLine().getErr(), clock, maxErrors);
        try {
            run(dataDir.settings(), report);
        } catch (StartupException failure) {
            String state = report.hasStartedSending()
                    ? " Kafka has confirmed " + report.extent()
                            + ". Running the same import again is safe: no event counts twice."
                    : " Nothing was sent.";
            throw new StartupException(failure.getMessage() + state, failure);
        }
        report.summarise(spec.commandLine().getOut());
        spec.commandLine().getOut().println(verdict(report));
        return report.rows(RowOutcome.BAD) == 0 ? 0 : 1;
    }

    private void run(Settings settings, ImportReport report) {
        Columns columns = new Columns(mapping);
        RowEvents events = new RowEvents(mapping, settings.get(ZONE), report::trimmed);
        int historyDays = RankingSettings.historyDays(settings);
        Placeholders.check(mapping);
        try (InputStream bytes = file.equals("-") ? System.in : new FileInputStream(file);
                Destination hotboard = dryRun ? Destination.NOWHERE : connect.apply(settings);
                DiskSort sort = new DiskSort(tempDir)) {
            AgeLimit history = AgeLimit.history(historyDays).orShorter(hotboard.history());
            RowChecker.Ages ages =
                    new RowChecker.Ages(history, settings.get(RETENTION_DAYS), mapping.skipExpired, clock);
            RowReader.read(new TextLines(bytes, mapping.encoding), columns, new RowChecker(events, ages, sort, report));
            Destination destination = Destination.NOWHERE;
            if (!dryRun && (keepGoing || report.rows(RowOutcome.BAD) == 0)) {
                destination = hotboard;
                report.startSending();
            }
            BatchSender sender = new BatchSender(destination, report);
            new SortedRowPass(sort, sender, new Placeholders(mapping, destination, sender, report), report).run();
        } catch (EOFException truncated) {
            throw new StartupException("The gzip data ends too early: the file is truncated.", truncated);
        } catch (IOException failure) {
            throw new StartupException("Cannot read the file: " + Causes.summary(failure) + ".", failure);
        }
    }

    private String verdict(ImportReport report) {
        String events = ImportReport.number(report.delivered()) + " events";
        boolean clean = report.rows(RowOutcome.BAD) == 0;
        if (report.hasStartedSending()) {
            return "Sent " + events + (clean ? "." : "; the bad rows were not sent.");
        }
        if (clean || keepGoing) {
            return "Dry run: nothing was sent. A real run sends up to " + events + ".";
        }
        return "Nothing was sent. Mend the bad rows, or give --keep-going to send the " + events + " of the good ones.";
    }
}
