package dev.hotboard.app.rules;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.top.RankingTable;
import dev.hotboard.events.Text;
import dev.hotboard.events.Timestamps;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.rules.InvalidRulesException;
import dev.hotboard.rules.Trial;
import java.io.File;
import java.io.PrintWriter;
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
                "Show the list that a rules file gives for a file of events. Needs no server, and changes nothing.")
public final class TryCommand implements Runnable {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "RULES", description = "The rules, as YAML or JSON.")
    private File rules = new File("");

    @Parameters(index = "1", paramLabel = "RANKING", description = "One of their rankings, or a built-in one.")
    private String ranking = "";

    @Option(names = "--events", required = true, paramLabel = "FILE", description = "NDJSON, plain or gzipped.")
    private File events = new File("");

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

    @Mixin
    private DataDirOption dataDir = new DataDirOption();

    TryCommand() {}

    @Override
    public void run() {
        Instant moment = at == null ? Instant.now() : parse(at);
        Trial trial = newTrial();
        EventsFile.read(events, Runtime.getRuntime().maxMemory(), trial::add);
        ObjectNode list = Json.MAPPER.valueToTree(trial.at(moment, new Trial.Filter(board, tag, writer)));
        list.putNull("nextCursor");
        Optional.ofNullable(tag).ifPresent(given -> list.put("tag", given));
        Optional.ofNullable(writer).ifPresent(given -> list.put("writerId", given));
        // As in a served list, an entry has no field for what is not known.
        list.get("articles")
                .forEach(entry ->
                        ((ObjectNode) entry).removeIf(value -> value.isNull() || (value.isArray() && value.isEmpty())));
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Text.printable(list.toString()));
        } else {
            RankingTable.lines(list).forEach(out::println);
        }
        out.flush();
    }

    private Trial newTrial() {
        try {
            return new Trial(RulesFile.read(rules, dataDir.settings()), ranking);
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
