package dev.hotboard.app.rules;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hotboard.app.exporter.KeptHistory;
import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.top.RankingTable;
import dev.hotboard.events.Text;
import dev.hotboard.events.Timestamps;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.InvalidRulesException;
import dev.hotboard.rules.Trial;
import dev.hotboard.rules.TrialList;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hotboard try}. */
@Command(
        name = "try",
        sortOptions = false,
        description =
                "Show the list that a rules file gives for the kept history or a file of events. Changes nothing.")
public final class TryCommand implements Runnable {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "RULES", description = "The rules, as YAML or JSON.")
    private File rules = new File("");

    @Parameters(index = "1", paramLabel = "RANKING", description = "One of their rankings, or a built-in one.")
    private String ranking = "";

    @Option(
            names = "--events",
            paramLabel = "FILE",
            description = "NDJSON, plain or gzipped, in place of the kept history. Needs no server.")
    private @Nullable File events;

    @Option(
            names = "--at",
            paramLabel = "TIME",
            description = "The moment, such as 2026-03-01T12:00:00Z (default: now).")
    private @Nullable String at;

    @Option(names = "--board", paramLabel = "B", description = "Only this board's articles.")
    private @Nullable String board;

    @Option(names = "--tag", paramLabel = "T", description = "Only articles with this tag.")
    private @Nullable String tag;

    @Option(names = "--writer", paramLabel = "W", description = "Only this writer's articles.")
    private @Nullable String writer;

    @Option(names = "--json", description = "Print the list as JSON.")
    private boolean json;

    @Option(
            names = "--temp-dir",
            paramLabel = "DIR",
            description = "Where the kept history is sorted (default: the system's).")
    private Path tempDir = Path.of(System.getProperty("java.io.tmpdir"));

    @Mixin
    private DataDirOption dataDir = new DataDirOption();

    TryCommand() {}

    @Override
    public void run() {
        ObjectNode list = Json.MAPPER.valueToTree(rank(at == null ? Instant.now() : parse(at)));
        list.putNull("nextCursor");
        Optional.ofNullable(tag).ifPresent(given -> list.put("tag", given));
        Optional.ofNullable(writer).ifPresent(given -> list.put("writerId", given));
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Text.printable(list.toString()));
        } else {
            RankingTable.lines(list).forEach(out::println);
        }
        out.flush();
    }

    private Trial.Result rank(Instant moment) {
        Trial.Filter filter = new Trial.Filter(board, tag, writer);
        long heap = Runtime.getRuntime().maxMemory();
        Settings settings = dataDir.settings();
        RulesFile file = new RulesFile(rules);
        Trial trial = newTrial(file, RankingSettings.rules(settings));
        if (events != null) {
            EventsFile.read(events, heap, trial::add);
            return trial.at(moment, filter);
        }
        KeptHistory history = new KeptHistory(settings);
        TrialList list = history.settings()
                .map(rankers -> newTrial(file, rankers))
                .orElse(trial)
                .emptyList(moment, filter);
        history.read(tempDir, new KeptTrial(list, heap));
        return list.result();
    }

    private Trial newTrial(RulesFile file, RankingRules settings) {
        try {
            return new Trial(file.parse(settings), ranking);
        } catch (InvalidRulesException unknown) {
            throw new StartupException(String.valueOf(unknown.getMessage()), unknown);
        }
    }

    private static Instant parse(String time) {
        return Timestamps.parse(time)
                .orElseThrow(
                        () -> new StartupException("--at " + Timestamps.EXPECTED + ", not " + Text.quote(time) + "."));
    }
}
