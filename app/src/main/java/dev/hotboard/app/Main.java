package dev.hotboard.app;

import dev.hotboard.app.audit.AuditCommand;
import dev.hotboard.app.exporter.ExportCommand;
import dev.hotboard.app.importer.ImportCommand;
import dev.hotboard.app.node.ServeCommand;
import dev.hotboard.app.rejects.DeadLettersCommand;
import dev.hotboard.app.rejects.OutboxCommand;
import dev.hotboard.app.rules.RulesCommand;
import dev.hotboard.app.rules.TryCommand;
import dev.hotboard.app.top.TopCommand;
import dev.hotboard.app.up.InfraCommand;
import dev.hotboard.app.up.UpCommand;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.source.SourceCommand;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code hotboard} command. */
@Command(
        name = "hotboard",
        description = "A message-board backend whose popular-article lists are live and exact.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {
            UpCommand.class,
            InfraCommand.class,
            ServeCommand.class,
            OutboxCommand.class,
            DeadLettersCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            AuditCommand.class,
            SourceCommand.class,
            TopCommand.class,
            RulesCommand.class,
            TryCommand.class,
            BenchCommand.class,
            CompletionCommand.class,
        })
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    /** Commands print through its {@code getOut()} and {@code getErr()}, which a test can replace. */
    public static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof StartupException) {
                        command.getErr().println("hotboard: " + Text.printable(Objects.toString(failure.getMessage())));
                        return 1;
                    }
                    throw failure;
                });
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "hotboard " + Objects.toString(Main.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
