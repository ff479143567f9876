package dev.hotboard.source;

import static dev.hotboard.app.settings.SettingsCatalog.SOURCE_PASSWORD;
import static java.util.Objects.requireNonNull;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.plumbing.health.StartupException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hotboard source}. */
@Command(
        name = "source",
        description =
                "Prepares a site's own database as the source of the lists. The password is HOTBOARD_SOURCE_PASSWORD.",
        synopsisSubcommandLabel = "COMMAND")
public final class SourceCommand {
    private static final String FILE = "The file that names the site's tables.";

    @Spec
    private @Nullable CommandSpec spec;

    @Command(description = "Looks at the schema, and prints a first file: a preset for a known forum, or else a guess.")
    int init(
            @Option(
                            names = "--url",
                            required = true,
                            paramLabel = "URL",
                            description = "jdbc:postgresql://host:port/database, or jdbc:mysql://...")
                    String url,
            @Option(names = "--user", required = true, paramLabel = "USER", description = "The database's user.")
                    String user,
            @Mixin DataDirOption dataDir) {
        SiteAddress address = SiteAddress.of(url, user, cause -> new StartupException(cause + "."));
        FirstFile first =
                ConnectionFault.explained(address, passwordOf(dataDir), database -> FirstFile.of(address, database));
        first.text(address).lines().forEach(out()::println);
        first.warnings().forEach(requireNonNull(spec).commandLine().getErr()::println);
        return 0;
    }

    @Command(
            description =
                    "Tests the connection, grants, settings, tables and columns, and prints what mends each fault.")
    int check(@Parameters(paramLabel = "FILE", description = FILE) Path path, @Mixin DataDirOption dataDir) {
        SourceCheck.Result result = SourceCheck.run(SourceFile.read(path), passwordOf(dataDir));
        result.notes().forEach(note -> out().println("Note: " + note));
        result.faults().forEach(out()::println);
        int faults = result.faults().size();
        out().println(
                        faults == 0
                                ? "The source can run."
                                : faults == 1 ? "There is 1 fault." : "There are " + faults + " faults.");
        return faults == 0 ? 0 : 1;
    }

    @Command(description = "Drops Hotboard's replication slot and publication from the site's database.")
    int remove(@Parameters(paramLabel = "FILE", description = FILE) Path path, @Mixin DataDirOption dataDir) {
        SourceFile file = SourceFile.read(path);
        if (!file.address().isPostgres()) {
            out().println("Hotboard holds nothing on a MySQL server.");
            return 0;
        }
        return ConnectionFault.explained(file.address(), passwordOf(dataDir), database -> {
            PostgresLog log = new PostgresLog(file, database);
            if (log.hasReader()) {
                throw new StartupException("The replication slot " + file.slot() + " is in use. Stop Hotboard first.");
            }
            out().println((log.dropSlot() ? "Dropped the" : "There is no") + " replication slot " + file.slot() + ".");
            new Publication(database, file.slot()).drop().ifPresent(out()::println);
            return 0;
        });
    }

    private static String passwordOf(DataDirOption dataDir) {
        return dataDir.settings().get(SOURCE_PASSWORD);
    }

    private PrintWriter out() {
        return requireNonNull(spec).commandLine().getOut();
    }
}
