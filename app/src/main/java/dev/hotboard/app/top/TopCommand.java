package dev.hotboard.app.top;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hotboard top}. */
@Command(name = "top", description = "Show a list from the API at HOTBOARD_URL.")
public final class TopCommand implements Callable<Integer> {
    private static final long RECONNECT_PAUSE_MS = 1_000;
    private static final String CLEAR_SCREEN = "\033[H\033[2J";

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Mixin
    private final DataDirOption dataDir = new DataDirOption();

    @Parameters(
            arity = "0..1",
            paramLabel = "RANKING",
            description = "daily (the default), active, weekly, trending, or one of the site's own.")
    private String ranking = "daily";

    @Option(names = "--date", paramLabel = "YYYY-MM-DD", description = "The list's date (default: today).")
    private @Nullable String date;

    @Option(names = "--board", paramLabel = "ID", description = "One board's list (default: the whole site's).")
    private @Nullable String board;

    @Option(names = "--tag", paramLabel = "T", description = "One tag's list.")
    private @Nullable String tag;

    @Option(names = "--writer", paramLabel = "ID", description = "One writer's list.")
    private @Nullable String writer;

    @Option(names = "--limit", paramLabel = "N", description = "How many articles, up to 100 (default: the top size).")
    private @Nullable String limit;

    @Option(names = "--page", paramLabel = "N", description = "Which page of so many articles (default: 1).")
    private @Nullable String page;

    @Option(names = "--watch", description = "Show the list again whenever it changes, until Ctrl-C.")
    private boolean watch;

    @Option(names = "--json", description = "Print the API's JSON, one line for each list.")
    private boolean json;

    private boolean shownAny;
    private boolean lost;

    @Override
    public Integer call() {
        Map<String, @Nullable String> parameters = new LinkedHashMap<>();
        parameters.put("date", date);
        parameters.put("boardId", board);
        parameters.put("tag", tag);
        parameters.put("writerId", writer);
        parameters.put("limit", limit);
        parameters.put("page", page);
        RankingClient client = new RankingClient(dataDir.settings(), ranking, parameters);
        try {
            if (watch) {
                watch(client);
            } else {
                show(client.fetch());
            }
        } catch (IOException failure) {
            throw client.cannotRead(failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }

    private void watch(RankingClient client) throws IOException, InterruptedException {
        while (true) {
            try {
                client.follow(this::show);
                return;
            } catch (IOException failure) {
                if (!shownAny) {
                    throw failure;
                }
                if (!lost) {
                    lost = true;
                    spec.commandLine().getErr().println("hotboard: " + Causes.summary(failure) + "; reconnecting");
                }
            }
            Thread.sleep(RECONNECT_PAUSE_MS);
        }
    }

    /** Returns whether anybody still reads the output. */
    private boolean show(String list) throws IOException {
        CommandLine command = spec.commandLine();
        PrintWriter out = command.getOut();
        if (json) {
            // The escapes are JSON's own, so the value stays the same.
            out.println(Text.printable(list));
        } else {
            if (watch) {
                out.print(Ansi.AUTO.enabled() ? CLEAR_SCREEN : shownAny ? System.lineSeparator() : "");
            }
            RankingTable.lines(Json.MAPPER.readTree(list)).forEach(out::println);
        }
        shownAny = true;
        lost = false;
        return !out.checkError() && !System.out.checkError();
    }
}
