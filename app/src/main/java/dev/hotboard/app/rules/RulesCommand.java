package dev.hotboard.app.rules;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.events.Text;
import dev.hotboard.rules.SiteRules;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hotboard rules}. */
@Command(
        name = "rules",
        description = "Check, apply or show your own signals and rankings.",
        subcommands = ApplyCommand.class)
public final class RulesCommand {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    RulesCommand() {}

    @Command(name = "check", description = "Check a rules file. Needs no server.")
    void check(
            @Parameters(paramLabel = "FILE", description = "The rules, as YAML or JSON.") File file,
            @Mixin DataDirOption dataDir) {
        SiteRules rules = new RulesFile(file).parse(RankingSettings.rules(dataDir.settings()));
        spec.commandLine()
                .getOut()
                .printf(
                        "The rules are valid.%nSignals:  %s%nRankings: %s%n",
                        String.join(", ", rules.signalNames()), String.join(", ", rules.rankingNames()))
                .flush();
    }

    @Command(
            name = "show",
            description = "Print the rules at HOTBOARD_URL as JSON, and their version to standard error.")
    void show(@Mixin DataDirOption dataDir) {
        RulesClient client = new RulesClient(dataDir.settings());
        try {
            RulesClient.Status status = client.status();
            PrintWriter out = spec.commandLine().getOut();
            // The escapes are JSON's own, so the values stay the same.
            status.rules().toPrettyString().lines().map(Text::printable).forEach(out::println);
            out.flush();
            spec.commandLine().getErr().println(status.describe());
        } catch (IOException failure) {
            throw client.noAnswer(failure, "");
        }
    }
}
