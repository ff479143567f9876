package dev.hotboard.app.importer;

import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;
import static dev.hotboard.app.settings.SettingsCatalog.ZONE;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.AgeLimit;
import dev.hotboard.events.EventAge;
import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.ruleslog.RulesState;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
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
        description = "Import events or existing articles from CSV, NDJSON or JSON, plain or gzipped.")
public final class ImportCommand implements Callable<Integer> {
    private final Clock clock;
    private final Function<Settings, Destination> connect;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE", description = "The file, or - for standard input.")
    private String file = "-";

    @Mixin
    private FileOptions layout = new FileOptions();

    @Mixin
    private MappingOptions mapping = new MappingOptions();

    @Option(names = "--dry-run", description = "Check and count, but send nothing. Needs no server.")
    private boolean dryRun;

    @Option(
            names = "--keep-going",
            description = "Send the good rows even if some are bad. The exit status is still 1.")
    private boolean keepGoing;

    @Option(
            names = "--max-errors",
            paramLabel = "N",
            description = "Show up to N bad rows one by one, instead of one line for each frequent cause.")
    private @Nullable Long maxErrors;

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
        spec.commandLine().getOut().println(verdict(report));
        return report.rows(RowOutcome.BAD) == 0 ? 0 : 1;
    }

    private void run(Settings settings, ImportReport report) {
        Times times = new Times(mapping, settings.get(ZONE));
        RowFilter filter = new RowFilter(mapping.conditions);
        Instant asOf = asOf(times);
        Signals signals = new Signals(mapping, asOf);
        Columns columns = new Columns(mapping, signals.columns(), filter.columns());
        RowEvents events = new RowEvents(mapping, columns, times, signals.ofRows(), report::remark);
        Placeholders placeholders = new Placeholders(mapping);
        AgeLimit ownHistory = AgeLimit.history(RankingSettings.historyDays(settings));
        RankingRules ownRules = RankingSettings.rules(settings);
        try (InputStream bytes = file.equals("-") ? System.in : new FileInputStream(file);
                Destination hotboard = dryRun ? Destination.NOWHERE : connect.apply(settings);
                DiskSort sort = new DiskSort(tempDir)) {
            RowChecker.Ages ages = new RowChecker.Ages(
                    ownHistory.orShorter(hotboard.history()), settings.get(RETENTION_DAYS), mapping.skipExpired, clock);
            new RowReader(layout, columns, times, new RowChecker(filter, events, signals, ages, sort, report))
                    .read(bytes);
            filter.requireMatch();
            report.endReading(mapping.type != null);

            boolean goesIn = keepGoing || report.rows(RowOutcome.BAD) == 0;
            if (goesIn && !dryRun) {
                report.startSending();
            }
            BatchSender sender = new BatchSender(goesIn ? hotboard : Destination.NOWHERE, report);
            boolean hasRowIds = mapping.type != null || columns.isMapped(Field.EVENT_ID);
            new SortedRowPass(sort, sender, placeholders, hasRowIds, report).run();

            report.summarise(spec.commandLine().getOut(), asOf);
            filter.doubts().forEach(doubt -> spec.commandLine().getOut().println("Note: " + doubt + "."));
            if (goesIn) {
                describeRankings(report.span(), hotboard.rules(), ownRules);
            }
        } catch (EOFException truncated) {
            throw new StartupException("The gzip data ends too early: the file is truncated.", truncated);
        } catch (IOException failure) {
            throw new StartupException("Cannot read the file: " + Causes.summary(failure) + ".", failure);
        }
    }

    private Instant asOf(Times times) {
        Instant now = clock.instant();
        Instant asOf = mapping.asOf == null ? now : times.ofOption("--as-of", mapping.asOf);
        if (asOf.isAfter(now.plus(EventAge.MAX_AHEAD)) || asOf.isBefore(Instant.EPOCH)) {
            throw new StartupException("--as-of must lie between 1970 and now.");
        }
        return asOf.truncatedTo(ChronoUnit.MILLIS);
    }

    private void describeRankings(ImportedSpan span, RulesState state, RankingRules own) {
        SiteRules rules = SiteRules.parse(state.rules(), state.settings().orElse(own));
        String whose = dryRun ? "the built-in rankings, since a dry run asks for no rules" : "the rules in force";
        span.describe(spec.commandLine().getOut(), rules, whose, clock.instant());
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
